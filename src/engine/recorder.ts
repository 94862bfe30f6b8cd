import type { Snapshot } from "./definition.ts";
import type { GameState } from "./game_state.ts";
import type { LogLine } from "./log_book.ts";
import type { MoveMarks } from "./mark_book.ts";
import type { MatchObserver } from "./match.ts";
import type { MatchResult } from "./result.ts";
import { Track } from "./track.ts";

/** A first snapshot, the actions, and the result. */
export interface Replay extends Snapshot {
  seed: number;
  /** By seat. */
  tracks: readonly Track[];
  result: MatchResult;
  log: readonly LogLine[];
  marks: readonly MoveMarks[];
}

/** Records a match as it is played. */
export class Recorder implements MatchObserver {
  readonly #first: Snapshot;
  readonly #tracks: Track[];

  constructor(state: GameState) {
    this.#first = { settings: state.settings, state: state.save() };
    this.#tracks = Array.from({ length: state.seatCount }, () => new Track());
  }

  onStep(actions: readonly unknown[]): void {
    for (let seat = 0; seat < actions.length; seat++) this.#tracks[seat].add(actions[seat]);
  }

  finish(
    seed: number,
    result: MatchResult,
    log: readonly LogLine[],
    marks: readonly MoveMarks[] = [],
  ): Replay {
    return { ...this.#first, seed, tracks: this.#tracks, result, log, marks };
  }
}
