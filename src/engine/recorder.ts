import type { Snapshot } from "./definition.ts";
import type { LogLine } from "./log.ts";
import type { MoveMarks } from "./mark_book.ts";
import type { Match } from "./match.ts";
import type { MatchResult } from "./result.ts";
import { Track } from "./track.ts";

/** A first snapshot, the actions, and the result. */
export interface Replay extends Snapshot {
  seed: number;
  /** Each seat's actions. */
  tracks: readonly Track[];
  result: MatchResult;
  log: readonly LogLine[];
  marks: readonly MoveMarks[];
  /** The saved state at the end, for a game whose states are too large to fingerprint each. */
  lastState?: unknown;
}

/** Records `match` from now on. The tracks grow with each step that is played. */
export function recordMatch(match: Match): Snapshot & Pick<Replay, "tracks"> {
  const { state } = match;
  const tracks = Array.from({ length: state.seatCount }, () => new Track());
  match.observe({
    onStep(actions): void {
      for (let seat = 0; seat < actions.length; seat++) tracks[seat].add(actions[seat]);
    },
  });
  return { settings: state.settings, state: state.save(), tracks };
}
