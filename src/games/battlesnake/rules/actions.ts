import { Refusal } from "../../../core/refusal.ts";
import { ensure, isRecord } from "../../../core/schema.ts";
import { quote } from "../../../core/wording.ts";
import { isDirection } from "./cells.ts";
import { MAX_SHOUT } from "./position.ts";
import type { Action, Direction } from "./types.ts";

export function parseAction(raw: unknown): Action {
  if (isDirection(raw)) return raw;
  if (!isRecord(raw) || !isDirection(raw.move)) {
    throw new Refusal(
      `expected "up", "down", "left", "right" or {move, shout}, but got ${quote(raw)}`,
    );
  }
  const shout = raw.shout ?? "";
  ensure(typeof shout === "string", `a shout must be text, not ${quote(shout)}`);
  if (shout === "") return raw.move;
  return { move: raw.move, shout: shout.slice(0, MAX_SHOUT).toWellFormed() };
}

export function moveOf(action: Action | null): Direction | null {
  return typeof action === "string" ? action : action?.move ?? null;
}

export function shoutOf(action: Action | null): string {
  return typeof action === "string" ? "" : action?.shout ?? "";
}
