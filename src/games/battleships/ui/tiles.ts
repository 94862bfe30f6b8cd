/** Works out what each cell of one sea shows. */

import { blend, type Colour, unthemed } from "../../../tui/colour.ts";
import type { Look } from "../../../tui/look.ts";
import type { Extent, Grid } from "../../grid.ts";
import type { Appearance } from "../../ui.ts";
import type { Cell, OwnCell, Ship, TargetCell } from "../rules/types.ts";
import { type Effect, sunkShare } from "./effects.ts";
import { type Section, sectionsOf } from "./hull.ts";

const PEGS = ["hit", "miss", "clash"] as const;

export type ShipState = "afloat" | "sunk" | "selected" | "lifted";

/** What is known of one sea. */
export interface Waters extends Extent {
  /** A hit, a miss and a clash are drawn. A clash is where a draft breaks the rules. */
  cells: Grid<OwnCell | TargetCell | "clash">;
  /** A ship is drawn on top of those before it. */
  ships: readonly { cells: Ship; state: ShipState }[];
}

export interface Tile {
  place: Cell;
  peg: typeof PEGS[number] | null;
  /** `sunk` runs from 0 to 1 as the ship goes down. */
  ship: { section: Section; state: ShipState; sunk: number } | null;
}

/** Returns `colour` as the effects light it, at a point given in shares of its cell's sides. */
export type Light = (across: number, down: number, colour: Colour) => Colour;

export function tilesOf({ cells, ships }: Waters, effects: readonly Effect[]): Tile[][] {
  const tiles = cells.map((line, row) =>
    line.map((cell, column): Tile => {
      return { place: { row, column }, peg: PEGS.find((peg) => peg === cell) ?? null, ship: null };
    })
  );
  for (const { cells, state } of ships) {
    for (const section of sectionsOf(cells)) {
      const tile = tiles[section.cell.row][section.cell.column];
      const sunk = state === "sunk" ? sunkShare(effects, section.cell) : 0;
      tile.ship = { section, state, sunk };
      // A wreck burns until it is half under.
      if (state === "sunk") tile.peg = sunk < 0.5 ? "hit" : null;
    }
  }
  return tiles;
}

export function shipColours(
  { state, sunk }: NonNullable<Tile["ship"]>,
  { ship, deck, water, hit, foam }: Appearance["colours"],
  { theme }: Look,
): { hull: Colour; deck: Colour } {
  if (state === "selected") return { hull: ship, deck: unthemed(theme.accent) };
  if (state === "lifted") return { hull: foam, deck: unthemed(theme.accent) };
  const froth = 0.5 * Math.sin(Math.PI * sunk);
  const under = (afloat: Colour, wreck: Colour): Colour =>
    blend(blend(afloat, wreck, sunk), foam, froth);
  return { hull: under(ship, blend(ship, water, 0.4)), deck: under(deck, blend(hit, ship, 0.35)) };
}
