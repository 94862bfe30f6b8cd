/** The game file of the Python program wujido/Battleships. */

import { Random } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { ensure, isRecord } from "../../core/schema.ts";
import { findWord } from "../../core/settings.ts";
import { alternatives, counted, quote } from "../../core/wording.ts";
import type { Snapshot } from "../../engine/definition.ts";
import type { GameState } from "../../engine/game_state.ts";
import type { SeatKind } from "../../engine/rules.ts";
import { TypedState } from "../../engine/typed_state.ts";
import { rules } from "../../games/battleships/rules/mod.ts";
import { MAX_SIDE, MIN_SIDE } from "../../games/battleships/rules/options.ts";
import type { Saved } from "../../games/battleships/rules/saved.ts";
import { isDestroyed, type Sea, seaOf } from "../../games/battleships/rules/sea.ts";
import type { OwnCell } from "../../games/battleships/rules/types.ts";
import { cellsWith, type Extent } from "../../games/grid.ts";

/** The key of each seat's sea. */
const FIELDS = ["field_hero", "field_enemy"] as const;
/** The kinds of cell, by the number that stands for each. */
const CELLS: readonly OwnCell[] = ["water", "ship", "hit", "miss"];

/** A value in the file, and where it is as a refusal says it. */
interface Entry {
  path: string;
  value: unknown;
}

export const GAME_ID: string = rules.id;

/** Whether `document` is meant to be an exchange file. Botcade's own files have `settings` too. */
export function isExchangeFile(document: unknown): boolean {
  const signs = ["game_state", ...FIELDS];
  return isRecord(document) && Object.keys(document).some((key) => findWord(key, signs));
}

export function writeExchange(state: GameState, seats: readonly SeatKind[]): unknown {
  const { sides, turn, counter, options } = TypedState.of(rules, state).data;
  const { rows, columns, ships, blocks } = options;
  return {
    settings: {
      plan_x: rows,
      plan_y: columns,
      ship: ships,
      block: blocks,
      mode: seats[1] === "person" ? "multi" : "single",
    },
    game_state: {
      play: FIELDS[turn],
      step: counter,
      state: sides.some(({ sea }) => isDestroyed(sea)) ? "finish" : "active",
    },
    ...Object.fromEntries(sides.map(({ sea }, seat) => [
      FIELDS[seat],
      sea.marks.map((row) => row.map((cell) => CELLS.indexOf(cell))),
    ])),
  };
}

export function readExchange(
  document: unknown,
): Snapshot & { seats: SeatKind[]; warnings: string[] } {
  const file = { path: "", value: document };
  const settings = member(file, "settings");
  const rows = readNumber(member(settings, "plan_x"), MIN_SIDE, MAX_SIDE);
  const columns = readNumber(member(settings, "plan_y"), MIN_SIDE, MAX_SIDE);
  const ships = readNumber(member(settings, "ship"), 1, rows * columns);
  const blocks = readNumber(member(settings, "block"), 1, rows * columns);
  const mode = readWord(member(settings, "mode"), ["single", "multi"]);
  const progress = member(file, "game_state");
  const turn = FIELDS.indexOf(readWord(member(progress, "play"), FIELDS));
  const counter = readNumber(member(progress, "step"), 0);
  const claim = readWord(member(progress, "state"), ["active", "finish", "finished"]);

  const warnings: string[] = [];
  const seas = FIELDS.map((field) => {
    const sea = seaOf(readCells(member(file, field), { rows, columns }));
    warnings.push(...checkFleet(field, sea, ships, blocks));
    return sea;
  });
  ensure(
    !seas.every(isDestroyed),
    `${FIELDS.join(" and ")}: found every ship sunk in both, expected a ship afloat in one`,
  );
  if (claim !== "active" && !seas.some(isDestroyed)) {
    warnings.push(
      `game_state.state: found ${quote(claim)}, but both sides have ships; play goes on`,
    );
  }

  const state: Saved = {
    alone: false,
    sides: seas.map(({ marks }) => ({ marks, volley: [], layout: "fixed" })),
    turn,
    step: seas.flatMap(({ marks }) => cellsWith(marks, "hit", "miss")).length,
    counter,
    // The generator is never drawn from, since the layouts are fixed.
    random: Random.fromSeed(0).save(),
  };
  const seats: SeatKind[] = ["person", mode === "single" ? "bot" : "person"];
  return {
    settings: {
      fleet: "free",
      rows: `${rows}`,
      columns: `${columns}`,
      ships: `${Math.min(ships, blocks)}`,
      blocks: `${blocks}`,
    },
    state,
    seats,
    warnings,
  };
}

/** Refuses a fleet that breaks the settings, and returns warnings for one that only falls short. */
function checkFleet(field: string, sea: Sea, ships: number, blocks: number): string[] {
  const cells = sea.ships.flat().length;
  ensure(
    cells === blocks,
    `${field}: found ${counted(cells, "ship or hit cell")}, expected ${blocks} (settings.block)`,
  );
  const found = `${field}: found ${counted(sea.ships.length, "ship")}, expected ${ships}`;
  ensure(sea.ships.length <= ships, `${found} (settings.ship)`);
  return sea.ships.length < ships ? [`${found} (settings.ship); it is played as it is`] : [];
}

function readCells(field: Entry, { rows, columns }: Extent): OwnCell[][] {
  return readList(field, rows, "row", "settings.plan_x").map((value, row) => {
    const path = `${field.path}, row ${row + 1}`;
    return readList({ path, value }, columns, "cell", "settings.plan_y")
      .map((value, column) => readCell({ path: `${path}, column ${column + 1}`, value }));
  });
}

function readCell(entry: Entry): OwnCell {
  const word = typeof entry.value === "string" && findWord(entry.value, [...CELLS, "watter"]);
  if (word) return word === "watter" ? "water" : word;
  return CELLS[numberIn(entry)] ??
    refuse(entry, alternatives(CELLS.map((cell, number) => `${number} (${cell})`)));
}

function readList(entry: Entry, length: number, item: string, source: string): unknown[] {
  const { path, value } = entry;
  if (!Array.isArray(value)) return refuse(entry, `a list of ${counted(length, item)}`);
  ensure(
    value.length === length,
    `${path}: found ${counted(value.length, item)}, expected ${length} (${source})`,
  );
  return value;
}

function readNumber(entry: Entry, min: number, max?: number): number {
  const number = numberIn(entry);
  if (Number.isInteger(number) && number >= min && number <= (max ?? Infinity)) {
    return Math.min(number, Number.MAX_SAFE_INTEGER);
  }
  return refuse(entry, `a whole number from ${min}${max === undefined ? "" : ` to ${max}`}`);
}

/** Reads a number, in quotes or not. Anything else gives NaN. */
function numberIn({ value }: Entry): number {
  if (typeof value === "number") return value;
  return typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : NaN;
}

function readWord<const Word extends string>(entry: Entry, words: readonly Word[]): Word {
  const word = typeof entry.value === "string" ? findWord(entry.value, words) : undefined;
  return word ?? refuse(entry, alternatives(words.map(quote)));
}

/** What `parent` holds under `key`, in any letter case. */
function member(parent: Entry, key: string): Entry {
  if (!isRecord(parent.value)) return refuse(parent, "{ ... }");
  const path = parent.path === "" ? key : `${parent.path}.${key}`;
  const spellings = Object.keys(parent.value).filter((typed) => findWord(typed, [key]));
  ensure(
    spellings.length < 2,
    `${path}: found ${spellings.map(quote).join(" and ")}, expected only one of them`,
  );
  return { path, value: spellings.length === 0 ? undefined : parent.value[spellings[0]] };
}

function refuse({ path, value }: Entry, expected: string): never {
  const reason = `found ${quote(value)}, expected ${expected}`;
  throw new Refusal(path === "" ? reason : `${path}: ${reason}`);
}
