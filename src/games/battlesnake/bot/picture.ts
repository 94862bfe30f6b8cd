/** Builds a position from a small drawing, for a bot's tests. */

import { cellsWith, headsIn, refuse, rowsOf, snakesAt } from "../../snake_board/picture.ts";
import { stepFrom, wrapped } from "../rules/cells.ts";
import { MAP_NAMES, type MapName } from "../rules/maps.ts";
import { MAX_HEALTH, START_LENGTH } from "../rules/position.ts";
import { RULESET_NAMES, type RulesetName, wraps } from "../rules/rulesets.ts";
import type { BattlesnakeView, Cell, Direction } from "../rules/types.ts";
import { viewOf } from "../rules/view.ts";

/** The moves of the arrows `^>v<`, on rows that count from the top, where y grows downward. */
const ARROW_MOVES: readonly Direction[] = ["down", "right", "up", "left"];
const ALPHABET = { characters: ".*#%", expected: ". * # % ^ > v <", maxSide: 25 };
/** The default options. They are repeated here, since a bot's process cannot load their parser. */
const USUAL = {
  foodSpawnChance: 15,
  minimumFood: 1,
  hazardDamagePerTurn: 14,
  shrinkEveryNTurns: 25,
  steps: null,
  speed: 3,
};

interface PictureRules {
  /** One number for you, or a list from `A` on. Default: 100. */
  health?: number | readonly number[];
  ruleset?: RulesetName;
  map?: MapName;
  turn?: number;
}

/**
 * The view that `picture` draws, a line a row. `A` is your head and `B` to `H` are the rivals'. A
 * body is arrows that lead to its head, `*` is food, `#` a hazard, `%` both and `.` floor. Spaces
 * and blank lines do not count. A snake of under three cells has the rest stacked on its tail.
 */
export function fromPicture(picture: string, rules: PictureRules = {}): BattlesnakeView {
  const { ruleset = "standard", map = "standard", turn = 0 } = rules;
  const healths = [rules.health ?? []].flat();
  if (!RULESET_NAMES.includes(ruleset)) refuse(`ruleset is one of ${RULESET_NAMES.join(", ")}`);
  if (!MAP_NAMES.includes(map)) refuse(`map is one of ${MAP_NAMES.join(", ")}`);
  if (!healths.every((health) => Number.isInteger(health) && health > 0 && health <= MAX_HEALTH)) {
    refuse(`health is a whole number from 1 to ${MAX_HEALTH}, or a list of them`);
  }
  const rows = rowsOf(picture, ALPHABET);
  const heads = headsIn(rows);
  const size = { width: rows[0].length, height: rows.length };
  const fromBottom = ({ x, y }: Cell): Cell => ({ x, y: size.height - 1 - y });
  const snakes = snakesAt(rows, heads, (cell, arrow) => {
    const next = stepFrom(cell, ARROW_MOVES[arrow]);
    return wraps(ruleset) ? wrapped(size, next) : next;
  }).map(({ body }, seat) => {
    while (body.length < START_LENGTH) body.push(body.at(-1)!);
    return { body: body.map(fromBottom), health: healths[seat] ?? MAX_HEALTH, death: null };
  });
  const [food, hazards] = ["*%", "#%"].map((signs) => cellsWith(rows, signs).map(fromBottom));
  const position = {
    ...size,
    snakes,
    food,
    hazards,
    turn,
    hazardDamage: USUAL.hazardDamagePerTurn,
  };
  const options = { ...USUAL, ruleset, map, size };
  return viewOf({ position, shouts: snakes.map(() => ""), servers: [], options }, 0);
}
