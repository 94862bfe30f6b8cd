import { rgb } from "../../../tui/colour.ts";
import { type Appearance, ARROW_KEYS } from "../../ui.ts";

export const appearance: Appearance = {
  // No letters or digits: those name cells.
  keys: { ...ARROW_KEYS, fire: ["enter"], rearrange: [" "] },
  colours: {
    water: rgb(0x005faf, "blue"),
    ship: rgb(0x080808, "black"),
    miss: rgb(0xff8700, "yellow"),
    hit: rgb(0xd70000, "red"),
  },
  glyphs: { water: "·", ship: "■", miss: "o", hit: "X", sunk: "/" },
};
