import { demand } from "../../core/schema.ts";
import { readChoice, readWhole, type Settings } from "../../core/settings.ts";

export const MIN_SIDE = 5;
export const MAX_SIDE = 26;
export const FLEETS = ["free", "classic"] as const;
export const CLASSIC_SIZES: readonly number[] = [5, 4, 3, 3, 2];

export interface Options {
  fleet: typeof FLEETS[number];
  rows: number;
  columns: number;
  ships: number;
  blocks: number;
}

const CLASSIC: Options = { fleet: "classic", rows: 10, columns: 10, ships: 5, blocks: 17 };

export function parseOptions(settings: Settings): Options {
  const fleet = readChoice("fleet", settings.fleet, FLEETS);
  const rows = readWhole("rows", settings.rows, MIN_SIDE, MAX_SIDE);
  const columns = readWhole("columns", settings.columns, MIN_SIDE, MAX_SIDE);
  const ships = readWhole("ships", settings.ships, 1, MAX_SIDE ** 2);
  const blocks = readWhole("blocks", settings.blocks, 1, MAX_SIDE ** 2);
  if (fleet === "classic") return CLASSIC;
  demand(ships <= blocks, `blocks must be at least ships (${ships}), not ${blocks}`);
  demand(
    blocks <= rows * columns,
    `blocks must be at most rows x columns (${rows * columns}), not ${blocks}`,
  );
  return { fleet, rows, columns, ships, blocks };
}
