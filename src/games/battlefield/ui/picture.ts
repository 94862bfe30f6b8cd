/** All that one frame of Battlefield shows. */

import type { ScreenContext } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import type { BattlefieldTypes } from "../rules/mod.ts";
import type { Attack, BattlefieldView } from "../rules/types.ts";
import type { Card } from "./level_card.ts";

type Context = ScreenContext<BattlefieldTypes>;

export interface Picture {
  view: BattlefieldView;
  context: Context;
  /** The text that has been typed at the prompt. */
  line: string;
  /** The part of an attack that has been typed, or chosen with the cursor. */
  draft: Partial<Attack>;
  /** The summary of the last level, while it takes the place of the areas. */
  card: Card | null;
  appearance: Appearance;
}

/** Hides a seat's army from a spectator. Its shots are drawn from the middle of its back edge. */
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
