import { crowding, FEATURES, measure, standing } from "./features.ts";
import { countCells } from "./grid.ts";
import { PackedFlood } from "./packed_flood.ts";
import type { Position, Snake } from "./position.ts";
import { longestRival } from "./rivals.ts";
import { RowFlood } from "./row_flood.ts";
import { type Flood, NEVER, type Territory } from "./territory.ts";
import { WEIGHTS } from "./weights.ts";

/** A score is the log of the odds of winning, times this. */
export const SCALE = 1000;
/** What it is worth to have one rival fewer. */
const RIVAL = 1500;

/** Judges a position from the champion's side. */
export class Evaluation {
  readonly flood: Flood;
  /** What one `score` costs, counted in turns played. */
  readonly nodes: number;
  private readonly features = new Float64Array(FEATURES.length);
  /** One row of all the features after another, for each column of `weights`. */
  private readonly weights: Float64Array;

  constructor(private readonly position: Position, weights = WEIGHTS) {
    const { grid, isConstrictor } = position;
    const steps = Math.max(8, Math.round((grid.width + grid.height) * 0.64));
    this.flood = grid.isPacked
      ? new PackedFlood(position, steps)
      : new RowFlood(position, isConstrictor ? grid.area : steps);
    this.nodes = grid.isPacked ? 1 : Math.ceil(steps * grid.height / 25);
    this.weights = Float64Array.from(
      weights.cells.flatMap((_, column) => FEATURES.map((name) => weights[name][column])),
    );
  }

  score(): number {
    const { position, flood } = this;
    const me = position.snakes[0];
    if (position.snakes.length === 1) return this.scoreAlone(me) | 0;
    const rival = longestRival(position);
    flood.run(rival);
    const balance = position.isConstrictor
      ? this.shareOfRoom()
      : this.scoreSide(me, rival, flood.mine) - this.scoreSide(rival, me, flood.theirs);
    return balance - RIVAL * (position.living - 2) | 0;
  }

  private scoreSide(snake: Snake, other: Snake, territory: Territory): number {
    const { position, features, weights } = this;
    measure(features, position, snake, other, territory);
    const count = features.length;
    const row = 2 * count * standing(snake, other);
    let empty = 0, crowded = 0;
    for (let i = 0; i < count; i++) {
      empty += features[i] * weights[row + i];
      crowded += features[i] * weights[row + count + i];
    }
    return empty + (crowded - empty) * crowding(position, snake, other);
  }

  /** In constrictor nothing but room matters. */
  private shareOfRoom(): number {
    const mine = countCells(this.flood.mine.cells);
    const theirs = countCells(this.flood.theirs.cells) / (this.position.living - 1);
    return 10 * SCALE * (mine - theirs) / (mine + theirs);
  }

  /** Alone, the aim is to grow, and to keep a way to the tail. */
  private scoreAlone(me: Snake): number {
    const { mine } = this.flood;
    this.flood.run(me);
    if (this.position.isConstrictor) return countCells(mine.cells);
    const toFood = mine.foodStep === NEVER ? 50 : mine.foodStep;
    const danger = mine.lastStep !== NEVER ? 20_000 : mine.exitStep === NEVER ? 300 : 0;
    return 1000 * me.length + 5 * me.health - 10 * toFood - danger;
  }
}
