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

/** The score that opens the exit. */
const APPLES = 10;

export function daily(day: number): DailyGame {
  const [level, edges] = ROTATION[cycle(0, day, ROTATION.length)];
  return {
    title: levelIn(level)!.name,
    unit: "step",
    // With `anywhere` the apples hardly depend on the route, so everyone gets the bot's.
    settings: { level, edges, exit: `${APPLES}`, apples: "anywhere" },
    goal: { kind: "clear" },
    margins: [1.35, 1.1],
  };
}
