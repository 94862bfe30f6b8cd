import { rgb, unthemed } from "../../../tui/colour.ts";
import { type Appearance, ARROW_KEYS } from "../../ui.ts";

export const appearance: Appearance = {
  // Letters and digits name cells, so only the keys for arranging may be letters. Those have two
  // each, so that one is left where a config has given the other to another action.
  keys: { ...ARROW_KEYS, fire: ["enter"], rearrange: [" "], next: ["tab", "n"], turn: ["r", "t"] },
  // The sea is its own background, so it looks the same in a light terminal.
  colours: {
    water: unthemed(rgb(0x005faf, "blue")),
    ship: unthemed(rgb(0x080808, "black")),
    miss: unthemed(rgb(0xff8700, "yellow")),
    hit: unthemed(rgb(0xd70000, "red")),
    wave: unthemed(rgb(0x5f87d7, "brightCyan")),
    deck: unthemed(rgb(0x6c6c6c, "grey")),
    foam: unthemed(rgb(0xffffff, "white")),
    flame: unthemed(rgb(0xffd700, "brightYellow")),
  },
  glyphs: { water: "~", ship: "█", miss: "o", hit: "X", sunk: "/" },
};
