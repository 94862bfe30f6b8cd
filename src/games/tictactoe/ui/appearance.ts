import type { Seat } from "../../../engine/outcome.ts";
import { type Colour, rgb } from "../../../tui/colour.ts";
import { type Appearance, ARROW_KEYS } from "../../ui.ts";

export const appearance: Appearance = {
  keys: { ...ARROW_KEYS, place: ["enter"], tips: ["t"] },
  colours: {
    mark1: rgb(0xff5f87, "brightRed"),
    mark2: rgb(0x5fd7ff, "brightCyan"),
    grid: rgb(0x8a8a8a, "silver"),
    line: rgb(0xffd75f, "brightYellow"),
  },
  glyphs: {},
};

export function colourOf({ colours }: Appearance, seat: Seat): Colour {
  return colours[`mark${seat + 1}`];
}
