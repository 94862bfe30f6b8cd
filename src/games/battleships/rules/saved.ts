import * as v from "valibot";
import { ensure, integer, parse } from "../../../core/schema.ts";
import { cellsWith, isOnBoard } from "../../grid.ts";
import { checkExtent, generatorSchema } from "../../saved.ts";
import { isFleet } from "./fleet.ts";
import { MAX_CELLS, type Options } from "./options.ts";
import { isDestroyed, seaOf } from "./sea.ts";

/** A game as it is saved. A game for one has two sides too, and the second never fires. */
export type Saved = v.InferInput<typeof savedSchema>;
type Loaded = v.InferOutput<typeof savedSchema>;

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
  random: generatorSchema,
});

/** Checks that `raw` is a position that play could go on from. */
export function parseSaved(raw: unknown, options: Options): Loaded {
  const saved = parse(savedSchema, raw);
  const seas = saved.sides.map(({ marks, volley }, seat) => {
    checkExtent(`sides.${seat}.marks`, marks, options);
    const isOnSea = volley.every((shot) => isOnBoard(options, shot));
    ensure(isOnSea, `sides.${seat}.volley: a shot is off the board`);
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
