import { ensure } from "../../../core/schema.ts";
import { defineOptions, integerFrom, oneOf, type OptionSet } from "../../../engine/options.ts";

export const MIN_SIDE = 5;
export const MAX_SIDE = 26;
export const MAX_CELLS = MAX_SIDE ** 2;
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

const side = integerFrom(MIN_SIDE, MAX_SIDE);
const count = integerFrom(1, MAX_CELLS);

export const options: OptionSet<Options> = defineOptions<Options>({
  fleet: {
    about: "free (ships of any shape) or classic (10x10; straight ships of 5, 4, 3, 3 and 2)",
    initial: "free",
    read: oneOf(FLEETS),
  },
  rows: { about: "the rows of a free fleet's board, 5 to 26", initial: "8", read: side },
  columns: { about: "the columns of a free fleet's board, 5 to 26", initial: "8", read: side },
  ships: { about: "the ships in a free fleet", initial: "6", read: count },
  blocks: { about: "the cells that a free fleet covers in all", initial: "15", read: count },
}, checkFleet);

function checkFleet({ fleet, rows, columns, ships, blocks }: Options): Options {
  if (fleet === "classic") return CLASSIC;
  ensure(ships <= blocks, `blocks must be at least ships (${ships}), not ${blocks}`);
  ensure(
    blocks <= rows * columns,
    `blocks must be at most rows x columns (${rows * columns}), not ${blocks}`,
  );
  return { fleet, rows, columns, ships, blocks };
}
