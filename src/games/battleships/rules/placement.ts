import type { Random } from "../../../core/random.ts";
import { cellsWith, filledGrid, neighbours } from "../../grid.ts";
import { CLASSIC_SIZES, type Options } from "./options.ts";
import { type Sea, seaOf } from "./sea.ts";
import type { Cell } from "./types.ts";

const TRIES = 500;
const NO_SHIP = -1;

/** Places a whole fleet at random. Returns null if `TRIES` attempts find no room for it. */
export function placeFleet(options: Options, random: Random): Sea | null {
  const lay = options.fleet === "classic" ? layClassic : layFree;
  for (let tries = 0; tries < TRIES; tries++) {
    const layout = new PartialLayout(options);
    if (lay(layout, options, random)) return layout.toSea();
  }
  return null;
}

/** The ships that have been placed so far. */
class PartialLayout {
  readonly #options: Options;
  readonly #owners: number[][];

  constructor(options: Options) {
    this.#options = options;
    this.#owners = filledGrid(options, NO_SHIP);
  }

  freeCells(): Cell[] {
    return cellsWith(this.#owners, NO_SHIP);
  }

  /** Gives `cell` to `ship`, unless it is taken or shares a side with another ship. */
  claim(cell: Cell, ship: number): boolean {
    const owners = this.#owners;
    const allowed = owners[cell.row][cell.column] === NO_SHIP &&
      neighbours(this.#options, cell).every(({ row, column }) =>
        owners[row][column] === NO_SHIP || owners[row][column] === ship
      );
    if (allowed) owners[cell.row][cell.column] = ship;
    return allowed;
  }

  toSea(): Sea {
    return seaOf(this.#owners.map((row) => row.map((ship) => ship === NO_SHIP ? "water" : "ship")));
  }
}

/** Rejects the whole layout if one ship clashes, since moving only that ship would add a bias. */
function layClassic(layout: PartialLayout, { rows, columns }: Options, random: Random): boolean {
  return CLASSIC_SIZES.every((size, ship) => {
    const [down, across] = random.below(2) === 0 ? [1, 0] : [0, 1];
    const row = random.below(rows - down * (size - 1));
    const column = random.below(columns - across * (size - 1));
    for (let i = 0; i < size; i++) {
      if (!layout.claim({ row: row + down * i, column: column + across * i }, ship)) return false;
    }
    return true;
  });
}

/** Starts each ship from one cell, then grows them at random until the blocks are used up. */
function layFree(layout: PartialLayout, options: Options, random: Random): boolean {
  const frontier: [Cell, number][] = [];
  let blocks = 0;
  const add = (cell: Cell, ship: number): void => {
    if (!layout.claim(cell, ship)) return;
    blocks++;
    for (const next of neighbours(options, cell)) frontier.push([next, ship]);
  };
  const starts = layout.freeCells();
  while (blocks < options.ships && starts.length > 0) add(takeAny(starts, random), blocks);
  if (blocks < options.ships) return false;
  while (blocks < options.blocks && frontier.length > 0) add(...takeAny(frontier, random));
  return blocks === options.blocks;
}

function takeAny<T>(items: T[], random: Random): T {
  const index = random.below(items.length);
  [items[index], items[items.length - 1]] = [items[items.length - 1], items[index]];
  return items.pop()!;
}
