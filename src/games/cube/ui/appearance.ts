import { rgb } from "../../../tui/colour.ts";
import { keysLabel } from "../../../tui/footer.ts";
import type { Appearance } from "../../ui.ts";
import { PLACES, SIDE } from "../rules/tiles.ts";
import type { Press } from "../rules/types.ts";

const TILE_KEYS = [..."1234qwerasdfzxcv"].map((key, index) => [`tile${index + 1}`, [key]]);

export const appearance: Appearance = {
  keys: {
    top: ["up"],
    bottom: ["down"],
    left: ["left"],
    right: ["right"],
    restart: ["backspace"],
    ...Object.fromEntries(TILE_KEYS),
  },
  colours: {
    off: rgb(0x46526e, "grey"),
    chosen: rgb(0x3a66e0, "blue"),
    on: rgb(0x6ff5f5, "cyan"),
    locked: rgb(0xff8700, "yellow"),
    press: rgb(0xffd700, "brightYellow"),
    undo: rgb(0xff87ff, "brightMagenta"),
    late: rgb(0xff4b4b, "brightRed"),
  },
  // `on` fills a lit tile where there is no colour.
  glyphs: { on: "▒", lock: "■", hitPoint: "●", lostPoint: "○" },
};

/** Returns the name of the action that toggles `place` while its wall is chosen. */
export function tileAction({ row, column }: Press): string {
  return `tile${row * SIDE + column + 1}`;
}

/** Returns a key's label as one character, which is all the room that a tile has. */
export function keyCap(keys: readonly string[]): string {
  return [...keysLabel(keys)][0];
}

/** Returns the key that toggles `place` while its wall is chosen. */
export function tileKey({ keys }: Appearance, place: Press): string {
  return keyCap(keys[tileAction(place)]);
}

/** Lists the sixteen tile keys, with one word for each row. */
export function tileKeys(appearance: Appearance): string {
  return PLACES.slice(0, SIDE * SIDE)
    .map((place) => (place.column === 0 ? " " : "") + tileKey(appearance, place))
    .join("").slice(1);
}
