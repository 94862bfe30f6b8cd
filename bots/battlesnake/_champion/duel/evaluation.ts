import { crowding, FEATURES, measure, standing } from "./features.ts";
import { countCells } from "../grid.ts";
import { PackedFlood } from "./packed_flood.ts";
import type { Position, Snake } from "../position.ts";
import { RowFlood } from "./row_flood.ts";
import { type Flood, NEVER, type Territory } from "./territory.ts";
import { WEIGHTS } from "./weights.ts";

/** A score is the log of the odds of winning, times this. */
export const SCALE = 1000;
/** Good games hold too few starving snakes to fit this. */
const STARVING = 1000;
const SPARE_HEALTH = 20;
/** The steps that a snake is taken to need for a meal when it has no food in reach. */
const FAR_FOOD = 20;
/** In Snail Mode health buys a way across a trail, so each point of it is worth this much more. */
const SNAIL_HEALTH = 10;

/** Judges a duel, or a game alone, from the champion's side. */
export class Evaluation {
  readonly flood: Flood;
  /** What one `score` costs, counted in turns played. */
  readonly nodes: number;
  private readonly features = new Float64Array(FEATURES.length);
  /** One row of all the features after another, for each column of `WEIGHTS`. */
  private readonly weights: Float64Array;

  constructor(private readonly position: Position) {
    const { grid, isConstrictor } = position;
    const steps = grid.floodSteps;
    this.flood = grid.isPacked
      ? new PackedFlood(position, steps)
      : new RowFlood(position, isConstrictor ? grid.area : steps);
    this.nodes = grid.isPacked ? 1 : Math.ceil(steps * grid.height / 25);
    this.weights = Float64Array.from(
      WEIGHTS.lead.flatMap((_, column) => FEATURES.map((name) => WEIGHTS[name][column])),
    );
  }

  score(): number {
    const { position, flood } = this;
    const me = position.snakes[0];
    if (position.snakes.length === 1) return this.scoreAlone(me) | 0;
    const rival = position.snakes[1];
    flood.run(rival);
    return this.scoreSide(me, rival, flood.mine) - this.scoreSide(rival, me, flood.theirs) | 0;
  }

  private scoreSide(snake: Snake, other: Snake, territory: Territory): number {
    const { position, features, weights } = this;
    measure(features, position, snake, other, territory);
    const count = FEATURES.length;
    const row = 2 * count * standing(snake, other);
    let empty = 0, crowded = 0;
    for (let i = 0; i < count; i++) {
      empty += features[i] * weights[row + i];
      crowded += features[i] * weights[row + count + i];
    }
    const fitted = empty + (crowded - empty) * crowding(position, snake, other);
    return fitted + this.scoreHealth(snake, territory);
  }

  private scoreHealth(snake: Snake, territory: Territory): number {
    const spare = this.position.trails === null ? 0 : SNAIL_HEALTH * snake.health;
    return spare - STARVING * this.hunger(snake, territory);
  }

  /** From 0 with health to spare, through 1 where the nearest food is only just in reach. */
  private hunger({ health, head }: Snake, { foodStep }: Territory): number {
    const { position, position: { royale } } = this;
    // Outside royale, a head in a hazard is taken to need two more steps to get out.
    const stepsOut = royale === null ? 2 : royale.stepsOut[head] + 1;
    const needed = (foodStep === NEVER ? FAR_FOOD : foodStep) + stepsOut * position.damageAt(head);
    const shortfall = Math.max(0, 1 - (health - needed) / SPARE_HEALTH);
    return shortfall * shortfall;
  }

  /** Alone, the aim is to grow, and to keep a way to the tail. */
  private scoreAlone(me: Snake): number {
    const { mine } = this.flood;
    this.flood.run(me);
    if (this.position.isConstrictor) return countCells(mine.cells);
    const toFood = mine.foodStep === NEVER ? 50 : mine.foodStep;
    const toTail = mine.exitStep === NEVER ? 1000 : mine.exitStep;
    const danger = mine.lastStep === NEVER ? 5 * toTail : 20_000;
    return 1000 * me.length + 5 * me.health - 10 * toFood - danger;
  }
}
