import * as v from "valibot";
import { Refusal } from "../../../core/refusal.ts";
import { ensure, integer, isRecord, parse } from "../../../core/schema.ts";
import { quote } from "../../../core/wording.ts";
import { isOnBoard } from "../../grid.ts";
import { checkExtent, generatorSchema } from "../../saved.ts";
import { isWipedOut, mustPass, statusOf } from "./army.ts";
import { soldierAt } from "./reach.ts";
import { isDecided } from "./standing.ts";
import {
  type Level,
  LEVELS,
  RANK_NAMES,
  RANKS,
  SHOTS_KEPT,
  WEAPON_NAMES,
  WEAPONS,
} from "./constants.ts";
import type { Action, CellStatus, EndWar, Soldier, Weapon } from "./types.ts";
import type { War } from "./war.ts";

export const END_WAR: EndWar = { personOnly: "end war" };

/** A count or a score. Its limit is far above what a war can reach, and short enough to draw. */
const figure = integer(0, 99_999);
const seat = integer(0, 1);
const level = integer(1, LEVELS.length);
const rank = v.picklist(RANK_NAMES);
const weapon = v.picklist(WEAPON_NAMES);
const cell = v.object({ row: integer(), column: integer() });
const marks = v.array(v.array(v.picklist(["unexplored", "empty", "wounded", "killed"])));
const soldiers = v.array(
  v.object({ place: cell, rank, health: integer(), weapon, rounds: integer() }),
);
const arsenal = v.object({
  pistol: spares("pistol"),
  shotgun: spares("shotgun"),
  bazooka: spares("bazooka"),
});
const shot = v.object({
  seat,
  rank,
  weapon,
  to: cell,
  result: v.picklist(["out of reach", "blasted", "miss", "hit", "kill"]),
  victim: v.nullable(rank),
  points: figure,
  bonus: figure,
});
const shots = v.pipe(v.array(shot), v.maxLength(SHOTS_KEPT));
const tallies = v.pipe(
  v.array(
    v.object({
      points: figure,
      health: figure,
      dead: figure,
      wounded: figure,
      passes: v.boolean(),
    }),
  ),
  v.length(2),
);
const results = v.array(v.object({
  winner: v.nullable(seat),
  end: v.picklist(["wipeout", "stalemate"]),
  tallies,
  lastShot: shot,
}));

const attackSchema = v.object({ from: cell, to: cell, weapon: v.nullish(weapon) });

const warSchema = v.object({
  level,
  armies: v.pipe(v.array(v.object({ soldiers, arsenal, marks, points: figure })), v.length(2)),
  turn: seat,
  shots,
  results,
  step: integer(),
  random: generatorSchema,
  endedEarly: v.optional(v.literal(true)),
});

function spares(kind: Weapon): v.GenericSchema<number[]> {
  return v.pipe(
    v.array(integer(1, WEAPONS[kind].rounds)),
    v.check((loads) => loads.every((n, i) => i === 0 || n <= loads[i - 1]), "is not fullest first"),
  );
}

export function parseAction(raw: unknown): Action {
  if (!isRecord(raw)) {
    throw new Refusal(`expected {from: {row, column}, to: {row, column}}, but got ${quote(raw)}`);
  }
  if (raw.personOnly === END_WAR.personOnly) return { ...END_WAR };
  const { from, to, weapon } = parse(attackSchema, raw);
  return weapon ? { from, to, weapon } : { from, to };
}

/** Checks that `raw` is a position that a war of `levels` could reach. */
export function parseSaved(raw: unknown, levels: number): War {
  const saved = parse(warSchema, raw);
  const { armies, turn } = saved;
  checkProgress(saved, levels);
  armies.forEach(({ soldiers, marks }, seat) => {
    checkExtent(`armies.${seat}.marks`, marks, LEVELS[saved.level - 1]);
    checkArmy(`armies.${seat}.soldiers`, soldiers, marks, LEVELS[saved.level - 1]);
  });
  if (saved.results.length === levels) return saved;
  ensure(!armies.some(isWipedOut), "an army is wiped out, but its level goes on");
  ensure(!mustPass(armies[turn], armies[1 - turn]), "turn: that side has nothing to fire at");
  return saved;
}

function checkProgress({ level, results, shots, endedEarly }: War, levels: number): void {
  ensure(level <= levels, `level: found ${level}, but the war has only ${levels}`);
  ensure(
    results.length === level - 1 || (results.length === level && level === levels),
    `results: ${results.length} of them do not go with level ${level}`,
  );
  ensure(!endedEarly || isDecided({ levels, results }), "endedEarly: the war is not decided");
  ensure(shots.every(({ to }) => isOnBoard(LEVELS[level - 1], to)), "shots: one is off the board");
}

function checkArmy(field: string, army: Soldier[], marks: CellStatus[][], level: Level): void {
  const counts = RANK_NAMES.map((rank) => army.filter((soldier) => soldier.rank === rank).length);
  ensure(counts.join() === level.army.join(), `${field}: the ranks differ from this level's`);
  army.forEach((soldier, index) => {
    const { place, rank, health, weapon, rounds } = soldier;
    const check = (holds: boolean, fault: string): void =>
      ensure(holds, `${field}.${index}: ${fault}`);
    check(isOnBoard(level, place), "is off the board");
    check(soldierAt(army, place) === soldier, "shares a cell");
    check(health <= RANKS[rank].health, `has more health than a ${rank}`);
    check(RANKS[rank].weapons.includes(weapon), `a ${rank} cannot hold a ${weapon}`);
    check(rounds <= WEAPONS[weapon].rounds, `has more rounds than a ${weapon} holds`);
    check(marks[place.row][place.column] === statusOf(soldier), "differs from its cell's mark");
  });
  const struck =
    marks.flat().filter((status) => status === "wounded" || status === "killed").length;
  ensure(
    struck === army.filter((soldier) => statusOf(soldier) !== "unexplored").length,
    `${field}: a hit is marked where nobody stands`,
  );
}
