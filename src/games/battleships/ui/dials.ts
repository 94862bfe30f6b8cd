/** The dials in OPTIONS. Each adjusts the others, so that the fleet can always be placed. */

import type { Settings } from "../../../core/settings.ts";
import type { Dial } from "../../ui.ts";
import { FLEETS } from "../rules/options.ts";

/** The square boards that SIZE offers, each with its fleet. They all fit an 80x24 window. */
const BOARDS = [
  { side: 5, ships: 3, blocks: 6 },
  { side: 6, ships: 4, blocks: 9 },
  { side: 8, ships: 6, blocks: 15 },
  { side: 10, ships: 8, blocks: 24 },
  { side: 12, ships: 10, blocks: 32 },
  { side: 16, ships: 12, blocks: 48 },
];
const SHIPS = [1, 2, 3, 4, 5, 6, 8, 10, 12];
const BLOCKS = [6, 9, 12, 15, 18, 24, 32, 48];

export const dials: readonly Dial[] = [
  {
    option: "fleet",
    label: "FLEET",
    keys: ["f"],
    values: FLEETS,
    // A classic game ignores the other options, so a config may hold any there.
    adjust: (settings) => isPossible(settings) ? {} : withRoom(withBlocksForEachShip(settings)),
  },
  {
    option: "rows",
    label: "SIZE",
    keys: ["s"],
    values: BOARDS.map(({ side }) => `${side}`),
    show: ({ fleet, rows, columns }) => fleet === "free" ? `${columns}x${rows}` : null,
    adjust: ({ rows }) => settingsOf(BOARDS.find(({ side }) => `${side}` === rows)!),
  },
  {
    option: "ships",
    label: "SHIPS",
    keys: ["n"],
    values: SHIPS.map(String),
    show: ({ fleet, ships }) => fleet === "free" ? ships : null,
    adjust: (settings) => withRoom(withBlocksForEachShip(settings)),
  },
  {
    option: "blocks",
    label: "BLOCKS",
    keys: ["b"],
    values: BLOCKS.map(String),
    show: ({ fleet, blocks }) => fleet === "free" ? blocks : null,
    adjust: (settings) =>
      withRoom({ ...settings, ships: `${Math.min(+settings.ships, +settings.blocks)}` }),
  },
];

function settingsOf({ side, ships, blocks }: typeof BOARDS[number]): Settings {
  return { rows: `${side}`, columns: `${side}`, ships: `${ships}`, blocks: `${blocks}` };
}

function isPossible({ rows, columns, ships, blocks }: Settings): boolean {
  return +ships <= +blocks && +blocks <= +rows * +columns;
}

function withBlocksForEachShip({ rows, columns, ships, blocks }: Settings): Settings {
  const enough = BLOCKS.find((count) => count >= +ships) ?? ships;
  return { rows, columns, ships, blocks: +blocks >= +ships ? blocks : `${enough}` };
}

/** Enlarges the board if the fleet would crowd it, and failing that shrinks the fleet. */
function withRoom({ rows, columns, ships, blocks }: Settings): Settings {
  const area = 2 * (+ships + +blocks);
  if (area <= +rows * +columns) return { ships, blocks };
  const board = BOARDS.find(({ side }) => area <= side ** 2);
  return board ? { ...settingsOf(board), ships, blocks } : settingsOf(BOARDS.at(-1)!);
}
