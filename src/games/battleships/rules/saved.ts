import * as v from "valibot";
import { ensure, integer, parse, randomSchema } from "../../../core/schema.ts";
import { cellsWith, type Extent, isOnBoard } from "../../grid.ts";
import { checkExtent } from "../../saved_grid.ts";
import { isFleet } from "./fleet.ts";
import { MAX_CELLS, type Options } from "./options.ts";
import { isDestroyed, seaOf } from "./sea.ts";
import type { LayoutStatus, OwnCell, Shot } from "./types.ts";

/** Alone, there are still two sides: the second never fires. */
export interface Saved {
  alone: boolean;
  sides: { marks: OwnCell[][]; volley: Shot[]; layout: LayoutStatus }[];
  /** The seat that fires next. */
  turn: number;
  step: number;
  /** The exchange file's `step`. */
  counter: number;
  random: number[];
}

const ownMarks = v.array(v.array(v.picklist(["water", "ship", "hit", "miss"])));
const layout = v.picklist(["unconfirmed", "open", "fixed"]);
const volley = v.pipe(
  v.array(
    v.object({ row: integer(), column: integer(), result: v.picklist(["miss", "hit", "sunk"]) }),
  ),
  v.maxLength(MAX_CELLS),
);

const savedSchema = v.object({
  alone: v.boolean(),
  sides: v.pipe(v.array(v.object({ marks: ownMarks, volley, layout })), v.length(2)),
  turn: integer(0, 1),
  step: integer(),
  counter: integer(),
  random: randomSchema,
});

/** Checks that `raw` is a position that play could go on from. */
export function parseSaved(raw: unknown, options: Options): Saved {
  const saved = parse(savedSchema, raw);
  const seas = saved.sides.map(({ marks, volley }, seat) => {
    checkExtent(`sides.${seat}.marks`, marks, options);
    checkVolley(`sides.${seat}.volley`, volley, options);
    const sea = seaOf(marks);
    ensure(isFleet(sea, options), `sides.${seat}.marks: the fleet differs from its settings`);
    return sea;
  });
  ensure(!seas.every(isDestroyed), "both fleets are sunk");
  const shotAt = seas.map(({ marks }) => cellsWith(marks, "hit", "miss").length > 0);
  const layouts = saved.sides.map((side) => side.layout);
  ensure(
    !shotAt.includes(true) || layouts.every((status) => status === "fixed"),
    "a layout is not fixed, though shots have been fired",
  );
  ensure(
    !saved.alone || (saved.turn === 0 && !shotAt[0] && layouts[1] === "fixed"),
    "the second side plays in a game for one",
  );
  return saved;
}

function checkVolley(field: string, shots: readonly Shot[], board: Extent): void {
  ensure(shots.every((shot) => isOnBoard(board, shot)), `${field}: a shot is off the board`);
}
