import { Refusal } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import { fingerprint, isSameJson } from "./json_data.ts";
import type { Outcome } from "./outcome.ts";
import { type Playable, Playback } from "./playback.ts";
import { endOf } from "./result.ts";

/** Fingerprints of a game at regular steps and at its end, which show where a replay differs. */
export interface Checkpoints {
  every: number;
  /** The fingerprints one after another, under the name that replay files use. */
  marks: string;
  /** The version of the rules that they were taken under. Default: 1. */
  rulesVersion?: number;
}

const MOST_CHECKPOINTS = 400;
const CHECKPOINT_LENGTH = 4;

function checkpointOf(saved: unknown): string {
  return fingerprint(saved).slice(0, CHECKPOINT_LENGTH);
}

/**
 * Takes a replay's checkpoints. One with a `lastState` gets only two, and is not played through.
 */
export function takeCheckpoints(replay: Playable & { lastState?: unknown }): Checkpoints {
  const { state, lastState, tracks, game: { rulesVersion } } = replay;
  const version = rulesVersion > 1 && { rulesVersion };
  if (lastState !== undefined) {
    const every = Math.max(1, tracks[0].length);
    return { every, marks: checkpointOf(state) + checkpointOf(lastState), ...version };
  }
  const playback = new Playback(replay);
  const every = Math.max(1, Math.ceil(playback.length / MOST_CHECKPOINTS));
  let marks = checkpointOf(playback.state.save());
  while (playback.position < playback.length) {
    playback.seek(playback.position + every);
    marks += checkpointOf(playback.state.save());
  }
  return { every, marks, ...version };
}

/**
 * Plays `replay` to the first checkpoint after `lastStep`, or to its end, and refuses it where it
 * differs from its record. Earlier rules may have saved other fields, so their checkpoints are
 * passed over.
 */
export function verifySteps(
  replay: Playable,
  checkpoints: Checkpoints,
  lastStep = Infinity,
): Playback {
  const { every, marks, rulesVersion = 1 } = checkpoints;
  const { id, rulesVersion: currentVersion } = replay.game;
  if (rulesVersion > currentVersion) {
    throw new Refusal(`it is a game of newer rules of ${id}, so upgrade to open it`);
  }
  const playback = new Playback(replay);
  const first = playback.firstStep;
  for (let index = 0; index * every < playback.length + every; index++) {
    const from = first + playback.position;
    if (index > 0 && from > lastStep) break;
    playback.seek(index * every);
    if (isCutOff(replay, playback) && playback.position < index * every) break;
    if (rulesVersion < currentVersion) continue;
    if (marks.startsWith(checkpointOf(playback.state.save()), index * CHECKPOINT_LENGTH)) continue;
    if (index === 0) throw new Refusal(`step ${first}: the first snapshot has been altered`);
    const to = first + playback.position - 1;
    throw new Refusal(
      `${from === to ? `step ${to}` : `steps ${from} to ${to}`}: the game differs from its record`,
    );
  }
  return playback;
}

function isCutOff({ result }: Playable, { firstStep, length }: Playback): boolean {
  return firstStep + length < result.steps;
}

/** Plays `replay` to its outcome, and refuses it if a checkpoint or its result differs. */
export function verifyReplay(replay: Playable, checkpoints: Checkpoints): Outcome {
  const playback = verifySteps(replay, checkpoints);
  const { steps, scores, outcome } = playback.state;
  if (isCutOff(replay, playback)) {
    throw new Refusal(
      `step ${steps}: the actions are cut off; ${replay.result.steps} were recorded`,
    );
  }
  const claimed = replay.result;
  const actual = { steps, scores, ...outcome, end: outcome ? endOf(outcome, claimed) : undefined };
  for (const field of ["steps", "scores", "end", "winner"] as const) {
    if (isSameJson(actual[field], claimed[field])) continue;
    const [found, expected] = [quote(claimed[field]), quote(actual[field])];
    throw new Refusal(
      `step ${steps}: the result's ${field} is ${found}, but the game gives ${expected}`,
    );
  }
  return outcome!;
}
