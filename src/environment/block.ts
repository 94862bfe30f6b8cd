/** The one binary block in which a batch of games is shown to the client. */

import { ensure } from "../core/schema.ts";
import type { GameState } from "../engine/game_state.ts";
import type { Seat } from "../engine/outcome.ts";
import type { Encoder } from "../games/observation.ts";
import { type EpisodeSetup, isOut } from "./episode.ts";

export const STATUS = { waits: 0, acts: 1, terminated: 2, truncated: 3 } as const;

/** The ends at which a game is cut short, and not decided by its rules. */
const TRUNCATING_ENDS = ["limit", "stalled"];
const MAX_BLOCK_MB = 1024;

/** Each array has an entry for each of the client's seats and each game, with the games innermost. */
export class Block {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The sum of the episode's rewards so far. */
  readonly returns: Float64Array;
  readonly scores: Float64Array;
  readonly statuses: Uint8Array;
  readonly masks: Uint8Array;
  readonly planes: Uint8Array;
  readonly #encoder: Encoder;
  readonly #seats: readonly Seat[];
  readonly #games: number;
  readonly #firstScores: Float64Array;

  constructor({ encoder, clientSeats }: EpisodeSetup, games: number) {
    const count = clientSeats.length * games;
    const length = count * (17 + encoder.actions.length + encoder.size);
    ensure(
      length <= MAX_BLOCK_MB * 2 ** 20,
      `the observations of ${games} games are over the limit of ${MAX_BLOCK_MB} MB a step`,
    );
    const { buffer } = this.bytes = new Uint8Array(length);
    this.returns = new Float64Array(buffer, 0, count);
    this.scores = new Float64Array(buffer, 8 * count, count);
    this.statuses = new Uint8Array(buffer, 16 * count, count);
    this.masks = new Uint8Array(buffer, 17 * count, count * encoder.actions.length);
    this.planes = new Uint8Array(buffer, length - count * encoder.size);
    this.#encoder = encoder;
    this.#seats = clientSeats;
    this.#games = games;
    this.#firstScores = new Float64Array(count);
  }

  /** Makes room for a new episode of `game`, which begins as `state`. */
  begin(game: number, state: GameState): void {
    for (let index = 0; index < this.#seats.length; index++) {
      const entry = index * this.#games + game;
      this.statuses[entry] = STATUS.waits;
      this.#firstScores[entry] = this.#encoder.scoreOf(state, this.#seats[index]);
    }
  }

  /**
   * Shows `state` as that of `game`. A seat whose episode has ended keeps its last entry. Returns
   * whether that of any seat goes on.
   */
  show(game: number, state: GameState): boolean {
    const encoder = this.#encoder;
    const { size, actions: { length: actionCount } } = encoder;
    let goesOn = false;
    for (let index = 0; index < this.#seats.length; index++) {
      const entry = index * this.#games + game;
      if (this.statuses[entry] >= STATUS.terminated) continue;
      const seat = this.#seats[index];
      this.planes.fill(0, entry * size, (entry + 1) * size);
      encoder.writePlanes(state, seat, this.planes, entry * size);
      for (let action = 0; action < actionCount; action++) {
        this.masks[entry * actionCount + action] = 0;
      }
      encoder.writeMask(state, seat, this.masks, entry * actionCount);
      const status = this.statuses[entry] = statusOf(state, seat, encoder);
      const hasEnded = status >= STATUS.terminated;
      const score = this.scores[entry] = encoder.scoreOf(state, seat);
      const gain = state.seatCount === 1 ? score - this.#firstScores[entry] : 0;
      this.returns[entry] = gain + (hasEnded ? finalReward(state, seat, encoder) : 0);
      goesOn ||= !hasEnded;
    }
    return goesOn;
  }
}

function statusOf(state: GameState, seat: Seat, encoder: Encoder): number {
  if (state.mustAct(seat)) return STATUS.acts;
  if (!isOut(state, seat, encoder)) return STATUS.waits;
  const isCut = state.outcome !== null && TRUNCATING_ENDS.includes(state.outcome.end);
  return isCut ? STATUS.truncated : STATUS.terminated;
}

/** With rivals: 1 for a win, 0 for a draw and -1 for a loss. Alone: 1 for a goal, -1 for a fault. */
function finalReward(state: GameState, seat: Seat, { goals }: Encoder): number {
  const { outcome } = state;
  if (outcome === null || outcome.ranks[seat] > 0 || state.hasForfeited(seat)) return -1;
  return Number(state.seatCount === 1 ? goals.includes(outcome.end) : outcome.winner === seat);
}
