/** All that a picture of the cube shows, and what the tiles and the display both read from it. */

import type { Colour } from "../../../tui/colour.ts";
import type { BotMark, Recent } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import { GUIDED_TOGGLES, type Hints } from "../rules/options.ts";
import { toggleDueMs } from "../rules/speed.ts";
import { opposite, tileAt } from "../rules/tiles.ts";
import type { CubeEvent, CubeView, Press, Tile, Wall } from "../rules/types.ts";
import { keyCap, tileKey } from "./appearance.ts";

export interface Scene {
  view: CubeView;
  appearance: Appearance;
  hints: Hints;
  /** The wall that the keys toggle; null while a bot plays. */
  chosen: Wall | null;
  /** The score to beat; null in a game that is not ranked. */
  best: number | null;
  /** The events of the last moment of game time, oldest first. */
  events: readonly Recent<CubeEvent>[];
  marks?: readonly BotMark[];
  /** Whether the display names the keys that pause and restart, which work only in play. */
  showsKeys?: boolean;
}

const FIRST_UNGUIDED_MS = toggleDueMs(GUIDED_TOGGLES + 1);

/** Whether `place` is shown as a tile to press. Both tiles of a wrong press always are. */
export function isPointedOut({ view, hints }: Scene, place: Press): boolean {
  const { locked, msLeft, msAllowed } = tileAt(view, place);
  if (msLeft === null || locked) return false;
  if (hints === "on" || !tileAt(view, opposite(place)).locked) return true;
  const toggledAtMs = view.elapsedMs - (msAllowed! - msLeft);
  return hints === "first" && toggledAtMs < FIRST_UNGUIDED_MS;
}

export function isLate({ msLeft, msAllowed }: Tile): boolean {
  return msLeft !== null && 2 * msLeft <= msAllowed!;
}

/** Returns the colour of `place` while its pair differs. */
export function alarmColour({ view, appearance: { colours } }: Scene, place: Press): Colour {
  const tile = tileAt(view, place);
  if (isLate(tile)) return colours.late;
  if (tile.locked) return colours.locked;
  return tileAt(view, opposite(place)).locked ? colours.press : colours.undo;
}

/** Returns the two keys that toggle `place`: its wall's, then its own. */
export function keysFor({ appearance }: Scene, place: Press): string {
  return keyCap(appearance.keys[place.wall]) + tileKey(appearance, place);
}

/** Whether the score beats the best one. A first score does not count as a record. */
export function beatsBest({ view, best }: Scene): boolean {
  return best !== null && best > 0 && view.score > best;
}

/** Returns the match that took the score past the best, if it is among the recent events. */
export function recordEvent(scene: Scene): Recent<CubeEvent> | undefined {
  if (!beatsBest(scene)) return undefined;
  let before = scene.view.score;
  return scene.events.findLast((event) => {
    if (event.type === "matched") before -= event.points;
    return before <= scene.best!;
  });
}
