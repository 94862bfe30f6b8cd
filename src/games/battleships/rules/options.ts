import { ensure } from "../../../core/schema.ts";
import { readChoice, readInteger, type Settings } from "../../../core/settings.ts";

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
  const rows = readInteger("rows", settings.rows, MIN_SIDE, MAX_SIDE);
  const columns = readInteger("columns", settings.columns, MIN_SIDE, MAX_SIDE);
  const ships = readInteger("ships", settings.ships, 1, MAX_SIDE ** 2);
  const blocks = readInteger("blocks", settings.blocks, 1, MAX_SIDE ** 2);
  if (fleet === "classic") return CLASSIC;
  ensure(ships <= blocks, `blocks must be at least ships (${ships}), not ${blocks}`);
  ensure(
    blocks <= rows * columns,
    `blocks must be at most rows x columns (${rows * columns}), not ${blocks}`,
  );
  return { fleet, rows, columns, ships, blocks };
}
