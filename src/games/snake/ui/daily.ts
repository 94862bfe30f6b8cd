import { cycle } from "../../../tui/numbers.ts";
import type { DailyGame } from "../../ui.ts";
import { levelIn } from "../rules/level.ts";

/**
 * The daily run goes through these levels in turn. Friends on different releases must get the same
 * game, so this list stays as it is when levels are added.
 */
const ROTATION = [
  ["garden", "wall"],
  ["crossroads", "wrap"],
  ["butterfly", "wall"],
  ["temple", "wall"],
  ["tide", "wrap"],
  ["ripples", "wall"],
  ["moonlight", "wall"],
  ["islands", "wrap"],
  ["nautilus", "wall"],
  ["colosseum", "wall"],
  ["honeycomb", "wrap"],
  ["snowflake", "wall"],
  ["manor", "wrap"],
  ["fangs", "wall"],
  ["labyrinth", "wall"],
] as const;

export function daily(day: number): DailyGame {
  const [level, edges] = ROTATION[cycle(0, day, ROTATION.length)];
  return { name: levelIn(level)!.name, unit: "apple", settings: { level, edges } };
}
