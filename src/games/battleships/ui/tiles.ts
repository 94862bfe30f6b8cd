/** What is to be seen on one sea, cell by cell. */

import { blend, type Colour, unthemed } from "../../../tui/colour.ts";
import type { Look } from "../../../tui/look.ts";
import { type Extent, filledGrid } from "../../grid.ts";
import type { Appearance } from "../../ui.ts";
import type { Cell, Ship } from "../rules/types.ts";
import { type Effect, sunkShare } from "./effects.ts";
import { type Section, sectionsOf } from "./hull.ts";

export type ShipState = "afloat" | "sunk" | "selected" | "lifted";

export interface Waters extends Extent {
  /** An entry lies on top of the entries before it. */
  ships: readonly { cells: Ship; state: ShipState }[];
  /** On ships that are not sunk. */
  hits: readonly Cell[];
  misses: readonly Cell[];
  /** Where a draft breaks the rules. */
  clashes: readonly Cell[];
}

export interface Tile {
  mark: "hit" | "miss" | "clash" | null;
  /** `sunk` runs from 0 to 1 as the ship goes down. */
  ship: { section: Section; state: ShipState; sunk: number } | null;
}

export function tilesOf(waters: Waters, effects: readonly Effect[]): Tile[][] {
  const tiles = filledGrid<Tile>(waters, { mark: null, ship: null });
  const change = ({ row, column }: Cell, changes: Partial<Tile>): void => {
    tiles[row][column] = { ...tiles[row][column], ...changes };
  };
  for (const { cells, state } of waters.ships) {
    for (const section of sectionsOf(cells)) {
      const sunk = state === "sunk" ? sunkShare(effects, section.cell) : 0;
      const burns = state === "sunk" && sunk < 0.5;
      change(section.cell, { ship: { section, state, sunk }, mark: burns ? "hit" : null });
    }
  }
  for (const cell of waters.hits) change(cell, { mark: "hit" });
  for (const cell of waters.misses) change(cell, { mark: "miss" });
  for (const cell of waters.clashes) change(cell, { mark: "clash" });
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
