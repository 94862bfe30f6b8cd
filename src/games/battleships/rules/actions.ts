/** Parses an action, and judges whether it is legal. */

import * as v from "valibot";
import { Refusal } from "../../../core/refusal.ts";
import { ensure, integer, isRecord, parse } from "../../../core/schema.ts";
import { quote } from "../../../core/wording.ts";
import { cellsWith, isOnBoard } from "../../grid.ts";
import { optionsOf, whyNoLayout } from "./fleet.ts";
import { cellName } from "./notation.ts";
import { MAX_CELLS } from "./options.ts";
import type { Action, Arrangement, BattleshipsView } from "./types.ts";

const SETTLED = "The layout is settled: fire at a cell.";

const layoutSchema = v.object({
  ships: v.array(v.pipe(v.array(v.object({ row: integer(), column: integer() })), v.minLength(1))),
});

export function parseAction(raw: unknown): Action {
  if (raw === "rearrange" || raw === "ready") return raw;
  if (isRecord(raw) && Number.isInteger(raw.row) && Number.isInteger(raw.column)) {
    return { row: Number(raw.row), column: Number(raw.column) };
  }
  if (isRecord(raw) && Array.isArray(raw.ships)) {
    ensure(raw.ships.flat().length <= MAX_CELLS, `a fleet has at most ${MAX_CELLS} cells`);
    return parse(layoutSchema, raw);
  }
  throw new Refusal(`expected {row, column} with two whole numbers, but got ${quote(raw)}`);
}

export function isArrangement(action: Action): action is Arrangement {
  return typeof action === "object" && "ships" in action;
}

export function whyIllegal(view: BattleshipsView, action: Action): string | null {
  const { layout, rows, columns } = view;
  if (typeof action === "string") {
    const allowed = layout === "unconfirmed" || (layout === "open" && action === "rearrange");
    return allowed ? null : SETTLED;
  }
  if (isArrangement(action)) {
    return layout === "fixed" ? SETTLED : whyNoLayout(optionsOf(view), action.ships);
  }
  if (layout === "unconfirmed") return "Accept your layout before you fire.";
  if (!isOnBoard(view, action)) {
    return `${quote(action)} is off the board: rows are 0 to ${rows - 1}, ` +
      `and columns 0 to ${columns - 1}.`;
  }
  const fresh = view.target[action.row][action.column] === "unknown";
  return fresh ? null : `You have already fired at ${cellName(action)}.`;
}

/** Lists the legal actions but for whole layouts, which are too many and only for people. */
export function legalActions(view: BattleshipsView): Action[] {
  const candidates: Action[] = [...cellsWith(view.target, "unknown"), "ready", "rearrange"];
  return candidates.filter((action) => whyIllegal(view, action) === null);
}

/** Allows an early layout. It stays legal, since nobody fires until it has been played. */
export function mayGiveEarly(view: BattleshipsView, action: Action): boolean {
  return view.layout === "unconfirmed" && isArrangement(action) &&
    whyIllegal(view, action) === null;
}
