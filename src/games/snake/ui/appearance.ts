import { rgb } from "../../../tui/colour.ts";
import { type Appearance, ARROW_KEYS } from "../../ui.ts";

/** Player 1 has the first four keys, and player 2 the others. A person alone has all eight. */
export const appearance: Appearance = {
  keys: {
    ...ARROW_KEYS,
    up2: "w",
    left2: "a",
    down2: "s",
    right2: "d",
  },
  colours: {
    floor: rgb(0x1c1c1c, "black"),
    wall: rgb(0x585858, "grey"),
    apple: rgb(0xff5f5f, "brightRed"),
    head: rgb(0xd7ffaf, "brightYellow"),
    body: rgb(0x00af5f, "green"),
    head2: rgb(0xafffff, "brightCyan"),
    body2: rgb(0x0087ff, "blue"),
    crash: rgb(0xff87ff, "brightMagenta"),
  },
  // Without colour one character stands for two cells: these are for the upper and the lower one.
  glyphs: {
    bodyAbove: "'",
    bodyBelow: ".",
    bodyBoth: ":",
    appleAbove: "*",
    appleBelow: "o",
    headAbove: "A",
    headBelow: "a",
    head2Above: "B",
    head2Below: "b",
  },
};
