import { Random } from "../../../core/random.ts";
import { type Followed, positionOf } from "./followed.ts";
import { type Options, SPEEDS } from "./options.ts";
import type { Position } from "./position.ts";

export interface State {
  readonly options: Options;
  readonly tickMs: number;
  position: Position;
  /** By seat: what each said with its last move. */
  shouts: readonly string[];
  readonly foodRandom: Random;
  /** Apart from the food's, so that a seed shrinks the board alike however it is played. */
  readonly hazardRandom: Random;
  /** Null unless another engine plays this game. `coming` holds its next requests, as JSON. */
  followed: (Followed & { readonly coming: readonly string[] }) | null;
}

export function tickMsOf({ speed }: Options): number {
  return 1000 / SPEEDS[speed - 1];
}

export function followedState(
  options: Options,
  followed: Followed,
  coming: readonly string[],
): State {
  return {
    options,
    tickMs: tickMsOf(options),
    position: positionOf(followed),
    shouts: [],
    foodRandom: Random.fromSeed(0),
    hazardRandom: Random.fromSeed(0),
    followed: { ...followed, coming },
  };
}
