import type { Position } from "../position.ts";
import constrictor from "./constrictor_weights.ts";
import { Habits } from "./habits.ts";
import { Network } from "./network.ts";
import standard from "./standard_weights.ts";

/** What tests/training/battlesnake has learnt: how to judge a snake, and how snakes usually move. */
export interface Model {
  network: Network;
  habits: Habits;
}

/** A model's file holds its weights times this, as whole numbers. */
export const WEIGHT_SCALE = 1000;

export function modelFor({ isConstrictor }: Pick<Position, "isConstrictor">): Model {
  const { network, habits } = isConstrictor ? constrictor : standard;
  const unscaled = (weights: number[]): Float64Array =>
    Float64Array.from(weights, (weight) => weight / WEIGHT_SCALE);
  return { network: new Network(unscaled(network)), habits: new Habits(unscaled(habits)) };
}
