import { Refusal } from "../core/refusal.ts";
import { restore, type Rules, type Snapshot } from "./rules.ts";
import type { Settings } from "../core/settings.ts";
import type { LogLine } from "./log_book.ts";
import { Match, type MatchResult, type StepListener } from "./match.ts";
import { NO_INPUT, type Player } from "./player.ts";
import { Track } from "./track.ts";

/** A first snapshot, the actions, and the result. */
export interface Replay extends Snapshot {
  seed: number;
  /** By seat. */
  tracks: readonly Track[];
  result: MatchResult;
  log: readonly LogLine[];
}

/** Takes down a game as it is played. Give `onStep` to the match. */
export class Recorder {
  readonly #first: Snapshot;
  readonly #tracks: Track[];

  constructor(rules: Rules, settings: Settings, state: unknown) {
    this.#first = { settings, state: rules.save(state) };
    this.#tracks = rules.scores(state).map(() => new Track());
  }

  readonly onStep: StepListener = (actions) => {
    for (let seat = 0; seat < actions.length; seat++) this.#tracks[seat].add(actions[seat]);
  };

  finish(seed: number, result: MatchResult, log: readonly LogLine[]): Replay {
    return { ...this.#first, seed, tracks: this.#tracks, result, log };
  }
}

/** Seeking goes back to the nearest of this many snapshots, and plays on from there. */
const KEYFRAMES = 100;

/** A few letters can claim any number of steps, and each would have to be played. */
const MAX_STEPS = { realTime: 1e9, turns: 1e5 };

/** A replay that can be moved through. Positions count from its first snapshot. */
export class Playback {
  readonly length: number;
  position = 0;
  readonly #rules: Rules;
  readonly #replay: Replay;
  readonly #spacing: number;
  readonly #keyframes: unknown[];
  #match: Match;

  constructor(rules: Rules, replay: Replay) {
    this.length = Math.min(...replay.tracks.map((track) => track.length));
    const limit = rules.tickMs === undefined ? MAX_STEPS.turns : MAX_STEPS.realTime;
    if (this.length > limit) {
      throw new Refusal(`it has ${this.length} steps, more than the limit of ${limit}`);
    }
    this.#rules = rules;
    this.#replay = replay;
    this.#spacing = Math.max(1000, Math.ceil(this.length / KEYFRAMES));
    this.#keyframes = [replay.state];
    this.#match = this.#openAt(0);
  }

  get state(): unknown {
    return this.#match.state;
  }

  /** Refuses, naming the step, if the recorded actions cannot be played. */
  seek(wanted: number): void {
    const target = Math.max(0, Math.min(this.length, wanted));
    const keyframe = Math.min(Math.floor(target / this.#spacing), this.#keyframes.length - 1);
    if (target < this.position || keyframe * this.#spacing > this.position + 1) {
      this.#match = this.#openAt(keyframe);
    }
    while (this.position < target) this.#step();
  }

  #step(): void {
    const match = this.#match;
    const step = this.#rules.steps(match.state);
    if (!match.advance()) {
      throw new Refusal(`step ${step}: the game is over, but the actions go on`);
    }
    if (match.result?.fault) throw new Refusal(`step ${step}: ${match.result.fault.message}`);
    if (++this.position === this.#keyframes.length * this.#spacing) {
      this.#keyframes.push(this.#rules.save(match.state));
    }
  }

  #openAt(keyframe: number): Match {
    const { settings, tracks } = this.#replay;
    // Only a real-time game can do without a seat's action.
    const nothing = this.#rules.tickMs === undefined ? undefined : NO_INPUT;
    const players = tracks.map((track): Player => ({
      take: () => track.at(this.position) ?? nothing,
    }));
    this.position = keyframe * this.#spacing;
    return new Match(
      this.#rules,
      restore(this.#rules, { settings, state: this.#keyframes[keyframe] }),
      players,
    );
  }
}
