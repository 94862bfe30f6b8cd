/** Chooses an attack with the arrows and Enter. */

import { clamp, cycle } from "../../../tui/numbers.ts";
import { isSameCell } from "../../grid.ts";
import { whyCannotSwap } from "../rules/legality.ts";
import { openCells, reaches, shooters, soldierAt } from "../rules/reach.ts";
import { RANKS } from "../rules/constants.ts";
import type { Attack, BattlefieldView, Cell, Soldier, Weapon } from "../rules/types.ts";

/** The attack that the arrows point at. It keeps its place from turn to turn. */
interface Cursor extends Attack {
  /** What the arrows choose now. The cursor is hidden until they are used, and after typing. */
  stage: "hidden" | "shooter" | "target";
}

const CORNER: Cell = { row: 0, column: 0 };
export const FIRST_CURSOR: Cursor = { stage: "hidden", from: CORNER, to: CORNER };

/** Brings `cursor` up to date. If its soldier can no longer fire, it moves to the nearest one. */
export function settle(cursor: Cursor, view: BattlefieldView): Cursor {
  const from = nearest(shooters(view).map(({ place }) => place), cursor.from);
  if (from === undefined) return { ...cursor, stage: "hidden" };
  if (isSameCell(from, cursor.from)) return cursor;
  return { stage: cursor.stage === "hidden" ? "hidden" : "shooter", from, to: cursor.to };
}

/** Returns the part of an attack that a settled cursor has chosen. */
export function chosenBy({ stage, from, to, weapon }: Cursor): Partial<Attack> {
  return stage === "hidden" ? {} : stage === "shooter" ? { from, weapon } : { from, to, weapon };
}

export function move(
  cursor: Cursor,
  view: BattlefieldView,
  [down, right]: readonly [number, number],
): Cursor {
  const { stage, from, to } = cursor;
  if (stage === "shooter") return { stage, from: nextShooter(view, from, down, right), to };
  const row = clamp(to.row + down, 0, view.rows - 1);
  return { ...cursor, to: { row, column: clamp(to.column + right, 0, view.columns - 1) } };
}

/** Starts choosing the target, at the nearest cell where the shooter can score. */
export function takeAim(cursor: Cursor, view: BattlefieldView): Cursor {
  const soldier = shooterOf(cursor, view);
  const worthwhile = openCells(view).filter((cell) => reaches(view, soldier, cell));
  return { ...cursor, stage: "target", to: nearest(worthwhile, cursor.to) ?? CORNER };
}

/** Returns the weapons that the shooter holds or could take, best first. */
export function weaponsFor(cursor: Cursor, view: BattlefieldView): Weapon[] {
  const soldier = shooterOf(cursor, view);
  return RANKS[soldier.rank].weapons
    .filter((weapon) => whyCannotSwap(view, soldier, weapon) === null);
}

export function swapWeapon(cursor: Cursor, view: BattlefieldView): Cursor {
  const [held, weapons] = [shooterOf(cursor, view).weapon, weaponsFor(cursor, view)];
  const next = weapons[cycle(weapons.indexOf(cursor.weapon ?? held), 1, weapons.length)];
  return { ...cursor, weapon: next === held ? undefined : next };
}

function shooterOf({ from }: Cursor, { soldiers }: BattlefieldView): Soldier {
  return soldierAt(soldiers, from)!;
}

/** Returns the next shooter: in reading order for left and right, by row for up and down. */
function nextShooter(view: BattlefieldView, from: Cell, down: number, right: number): Cell {
  // The own area is drawn mirrored, so its highest column is read first.
  const places = shooters(view).map(({ place }) => place)
    .sort((a, b) => a.row - b.row || b.column - a.column);
  if (right !== 0) {
    return places[
      cycle(places.findIndex((place) => isSameCell(place, from)), right, places.length)
    ];
  }
  const rows = [...new Set(places.map(({ row }) => row))];
  const row = rows[cycle(rows.indexOf(from.row), down, rows.length)];
  return nearest(places.filter((place) => place.row === row), from)!;
}

function nearest(cells: readonly Cell[], to: Cell): Cell | undefined {
  const distance = ({ row, column }: Cell): number => Math.hypot(row - to.row, column - to.column);
  return cells.toSorted((a, b) => distance(a) - distance(b))[0];
}
