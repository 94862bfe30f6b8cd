import type { ScreenContext } from "../../screen.ts";
import type { BattlefieldTypes } from "../rules/mod.ts";
import type { BattlefieldView } from "../rules/types.ts";
import type { Picture } from "./picture.ts";

type Context = ScreenContext<BattlefieldTypes>;

/** A seat's view and events without its army. Its shots come from the middle of its back edge. */
export function withoutArmy(
  view: BattlefieldView,
  context: Context,
): Pick<Picture, "view" | "context"> {
  const from = { row: view.rows >> 1, column: view.columns - 1 };
  const events = context.events.flatMap((event): Context["events"] => {
    if (event.type !== "shot") return [event];
    // The field of an earlier level is known only from a seat's own events.
    if (event.level < view.level) return [];
    const { seat, stepsAgo, ageMs } = event;
    if (seat !== view.seat) return [event];
    return [{ type: "fired", onlyFor: seat, from, stepsAgo, ageMs }, event];
  });
  return {
    view: { ...view, soldiers: [], arsenal: { pistol: [], shotgun: [], bazooka: [] } },
    context: { ...context, events },
  };
}
