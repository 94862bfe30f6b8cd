import { ensure } from "../../../core/schema.ts";
import { readSize } from "../../../core/settings.ts";
import {
  defineOptions,
  integerFrom,
  integerOr,
  oneOf,
  type OptionSet,
} from "../../../engine/options.ts";
import type { BoardSize } from "./cells.ts";
import { MAP_NAMES, type MapName } from "./maps.ts";
import { MAX_HEALTH } from "./position.ts";
import { RULESET_NAMES, type RulesetName } from "./rulesets.ts";

const MIN_SIDE = 3;
export const MAX_SIDE = 25;
/** Turns a second, for speeds 1 to 5. At speed 1 a server is given the ladder's 500 ms. */
const SPEEDS: readonly number[] = [1, 2, 4, 6, 10];

export interface Options {
  ruleset: RulesetName;
  map: MapName;
  size: BoardSize;
  foodSpawnChance: number;
  minimumFood: number;
  hazardDamagePerTurn: number;
  shrinkEveryNTurns: number;
  /** The turn limit, or null for none. */
  steps: number | null;
  /** The place in `SPEEDS`, counted from 1. */
  speed: number;
}

export function tickMsOf({ speed }: Options): number {
  return 1000 / SPEEDS[speed - 1];
}

/** The defaults are those of the official `battlesnake play`. */
export const options: OptionSet<Options> = defineOptions<Options>({
  ruleset: {
    about: "or solo, royale, constrictor, wrapped, wrapped_constrictor",
    initial: "standard",
    read: oneOf(RULESET_NAMES),
  },
  map: {
    about: "or snail_mode, where each snake leaves a trail of hazards",
    initial: "standard",
    read: oneOf(MAP_NAMES),
  },
  size: {
    about: `the board, WxH from ${MIN_SIDE}x${MIN_SIDE} to ${MAX_SIDE}x${MAX_SIDE}`,
    initial: "11x11",
    read: (name, text) => readSize(name, text, MIN_SIDE, MAX_SIDE),
  },
  foodSpawnChance: {
    about: "the chance of new food each turn, in percent",
    initial: "15",
    read: integerFrom(0, 100),
  },
  minimumFood: {
    about: "the least food on the board",
    initial: "1",
    read: integerFrom(0, MAX_SIDE ** 2),
  },
  hazardDamagePerTurn: {
    about: "the health that a head in a hazard loses; below 0 it heals",
    initial: "14",
    read: integerFrom(-MAX_HEALTH, MAX_HEALTH),
  },
  shrinkEveryNTurns: {
    about: "how often royale's safe area shrinks",
    initial: "25",
    read: integerFrom(1, 1e9),
  },
  steps: {
    about: "a limit on the turns, at which the longest snake wins",
    initial: "none",
    read: integerOr("none", 1, 1e9),
  },
  speed: {
    about: "1 to 5: 1, 2, 4, 6 or 10 turns a second",
    initial: "3",
    read: integerFrom(1, SPEEDS.length),
  },
}, (options) => {
  ensure(
    options.ruleset !== "royale" || options.map === "standard",
    "royale has hazards of its own, so it cannot be played on the map snail_mode",
  );
  return options;
});
