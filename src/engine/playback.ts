import { reasonOf, Refusal } from "../core/refusal.ts";
import type { GameDefinition, Snapshot } from "./definition.ts";
import type { GameState } from "./game_state.ts";
import type { Seat } from "./outcome.ts";
import { faultsOf, type MatchResult } from "./result.ts";
import type { Track } from "./track.ts";

/** At most this many copies of the game are cached. A seek plays on from the nearest one. */
const KEYFRAMES = 100;

/** The longest replay that is played. A tiny file could otherwise claim steps without end. */
const MAX_STEPS = { realTime: 1e9, turns: 1e5 };

/** The parts of a recording that are needed to play it again. Playing it gives the ranks. */
export interface Playable extends Snapshot {
  game: GameDefinition;
  tracks: readonly Track[];
  result: Omit<MatchResult, "ranks">;
}

/** A replay that can be moved through. Positions count from its first snapshot. */
export class Playback {
  readonly length: number;
  /** The game's step at position 0. It is above 0 for a game that was loaded. */
  readonly firstStep: number;
  position = 0;
  state: GameState;
  readonly #tracks: readonly Track[];
  /** By step, the groups of seats that forfeit before it, in order. */
  readonly #forfeits: Map<number, Seat[][]>;
  readonly #spacing: number;
  readonly #keyframes: GameState[];

  constructor(replay: Playable) {
    const { game, tracks } = replay;
    this.length = Math.min(...tracks.map((track) => track.length));
    const limit = game.realTime ? MAX_STEPS.realTime : MAX_STEPS.turns;
    if (this.length > limit) {
      throw new Refusal(`it has ${this.length} steps, more than the limit of ${limit}`);
    }
    this.#tracks = tracks;
    this.#forfeits = forfeitsByStep(replay);
    this.#spacing = Math.max(1000, Math.ceil(this.length / KEYFRAMES));
    this.state = game.restore(replay);
    this.firstStep = this.state.steps;
    if (this.atEnd) this.#forfeit();
    this.#keyframes = [this.state.clone()];
  }

  get atEnd(): boolean {
    return this.position === this.length;
  }

  /** Moves to position `wanted`. If a recorded action is illegal, the refusal names its step. */
  seek(wanted: number): void {
    const target = Math.max(0, Math.min(this.length, wanted));
    const keyframe = Math.min(Math.floor(target / this.#spacing), this.#keyframes.length - 1);
    if (target < this.position || keyframe * this.#spacing > this.position + 1) {
      this.position = keyframe * this.#spacing;
      this.state = this.#keyframes[keyframe].clone();
    }
    while (this.position < target) this.#step();
  }

  #step(): void {
    const { state } = this;
    try {
      this.#forfeit();
      if (state.outcome !== null) throw new Refusal("the game is over, but the actions go on");
      state.step(this.#tracks.map((track) => track.at(this.position)));
    } catch (error) {
      throw new Refusal(`step ${state.steps}: ${reasonOf(error)}`);
    }
    if (++this.position === this.length) this.#forfeit();
    if (this.position === this.#keyframes.length * this.#spacing) {
      this.#keyframes.push(state.clone());
    }
  }

  #forfeit(): void {
    for (const seats of this.#forfeits.get(this.state.steps) ?? []) {
      if (this.state.outcome === null) this.state.forfeit(seats);
    }
  }
}

/**
 * Returns a playback that leaves out a fault at the last step. Its last view is then the one that
 * the faulty bot was answering.
 */
export function playbackOfViews(replay: Playable): Playback {
  const { result } = replay;
  const faults = faultsOf(result).filter(({ step }) => step < result.steps);
  return new Playback({ ...replay, result: { ...result, fault: undefined, faults } });
}

function forfeitsByStep({ result, tracks }: Playable): Map<number, Seat[][]> {
  // Early replays name only the first of two faults at once, which drew the game.
  if (result.fault !== undefined && tracks.length === 2 && result.winner === null) {
    return new Map([[result.fault.step, [[0, 1]]]]);
  }
  // Faults of one step forfeit together. `Map.groupBy` would group them, but Node 20 lacks it.
  const faults = [...new Set(faultsOf(result).map(({ step }) => step))].map((step) => {
    const together = faultsOf(result).filter((fault) => fault.step === step);
    return { step, seats: together.map(({ seat }) => seat) };
  });
  const forfeits = new Map<number, Seat[][]>();
  for (const { step, seats } of [...result.concessions ?? [], ...faults]) {
    forfeits.set(step, [...forfeits.get(step) ?? [], seats]);
  }
  return forfeits;
}
