import { rgb } from "../../../tui/colour.ts";
import { type Appearance, ARROW_KEYS } from "../../ui.ts";

export const appearance: Appearance = {
  // Letters and digits name cells, so only the keys for arranging may be letters. Those have two
  // each, so that one is left where a config has given the other to another action.
  keys: { ...ARROW_KEYS, fire: ["enter"], rearrange: [" "], next: ["tab", "n"], turn: ["r", "t"] },
  colours: {
    water: rgb(0x005faf, "blue"),
    ship: rgb(0x080808, "black"),
    miss: rgb(0xff8700, "yellow"),
    hit: rgb(0xd70000, "red"),
    wave: rgb(0x5f87d7, "brightCyan"),
    deck: rgb(0x6c6c6c, "grey"),
    foam: rgb(0xffffff, "white"),
    flame: rgb(0xffd700, "brightYellow"),
  },
  glyphs: { water: "~", ship: "█", miss: "o", hit: "X", sunk: "/" },
};
