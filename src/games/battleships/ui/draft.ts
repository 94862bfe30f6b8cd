/** A draft is a layout that a person is still arranging, so it may break the rules. */

import { Random } from "../../../core/random.ts";
import { cycle } from "../../../tui/numbers.ts";
import { type Extent, isOnBoard, isSameCell } from "../../grid.ts";
import { optionsOf } from "../rules/fleet.ts";
import { placeFleet } from "../rules/placement.ts";
import { type Sea, seaOf } from "../rules/sea.ts";
import type { BattleshipsView, Cell, Ship } from "../rules/types.ts";

export interface Draft {
  readonly ships: readonly Ship[];
  /** The ship that the keys move. */
  readonly selected: number;
  /** The index of the ship's cell that the mouse holds it by, or null if it is not held. */
  readonly grip: number | null;
  /** How many random layouts have been asked for. */
  readonly shuffles: number;
}

export function firstDraft({ own }: BattleshipsView): Draft {
  return draftOf(seaOf(own), 0);
}

function draftOf({ ships }: Sea, shuffles: number): Draft {
  return {
    ships: ships.toSorted((a, b) => b.length - a.length),
    selected: 0,
    grip: null,
    shuffles,
  };
}

/**
 * Returns another random layout. The game's own generator may be used only in a step, so this one
 * is seeded from the layout that the seat was dealt, which the enemy does not know.
 */
export function shuffled(draft: Draft, view: BattleshipsView): Draft {
  const seed = view.own.flat().reduce((hash, mark) => (31 * hash + +(mark === "ship")) >>> 0, 1);
  const shuffles = draft.shuffles + 1;
  const sea = placeFleet(optionsOf(view), Random.fromSeed(seed, shuffles));
  return sea === null ? { ...draft, shuffles } : draftOf(sea, shuffles);
}

export function withNextSelected(draft: Draft, step: number): Draft {
  return { ...draft, selected: cycle(draft.selected, step, draft.ships.length), grip: null };
}

/** Moves the selected ship, and stops it at the edge of the board. */
export function moved(draft: Draft, board: Extent, down: number, right: number): Draft {
  return withSelected(draft, ontoBoard(shifted(draft.ships[draft.selected], down, right), board));
}

/** Turns the selected ship a quarter clockwise. Returns null if it would not fit the board. */
export function turned(draft: Draft, board: Extent): Draft | null {
  const ship = draft.ships[draft.selected];
  const pivot = draft.grip === null ? middleOf(ship) : ship[draft.grip];
  const rotated = ship.map(({ row, column }) => ({
    row: pivot.row + column - pivot.column,
    column: pivot.column - row + pivot.row,
  }));
  const placed = ontoBoard(rotated, board);
  return placed.every((cell) => isOnBoard(board, cell)) ? withSelected(draft, placed) : null;
}

/** Puts down the held ship, or picks up the one at `cell`. Returns null if there is none. */
export function clickedAt(draft: Draft, board: Extent, cell: Cell): Draft | null {
  const { ships, selected, grip } = draft;
  if (grip !== null) {
    const { row, column } = ships[selected][grip];
    return { ...moved(draft, board, cell.row - row, cell.column - column), grip: null };
  }
  const gripOf = (ship: Ship): number => ship.findIndex((part) => isSameCell(part, cell));
  // Where ships overlap, the selected one is drawn on top.
  const found = [selected, ...ships.keys()].find((index) => gripOf(ships[index]) >= 0);
  return found === undefined ? null : { ...draft, selected: found, grip: gripOf(ships[found]) };
}

function withSelected(draft: Draft, ship: Ship): Draft {
  return { ...draft, ships: draft.ships.with(draft.selected, ship) };
}

function shifted(ship: Ship, down: number, right: number): Ship {
  return ship.map(({ row, column }) => ({ row: row + down, column: column + right }));
}

function ontoBoard(ship: Ship, { rows, columns }: Extent): Ship {
  const inward = (places: number[], length: number): number =>
    Math.max(0, -Math.min(...places)) - Math.max(0, Math.max(...places) - length + 1);
  return shifted(
    ship,
    inward(ship.map(({ row }) => row), rows),
    inward(ship.map(({ column }) => column), columns),
  );
}

/** Returns the ship's most central cell. It is the pivot, since a turn leaves it central. */
function middleOf(ship: Ship): Cell {
  const spreads = ship.map((cell) =>
    ship.reduce(
      (sum, { row, column }) => sum + (row - cell.row) ** 2 + (column - cell.column) ** 2,
      0,
    )
  );
  return ship[spreads.indexOf(Math.min(...spreads))];
}
