import { rgb } from "../../../tui/colour.ts";
import type { Appearance } from "../../ui.ts";

/** The actions that end in 2 are player 2's. A person alone has both sets. */
export const appearance: Appearance = {
  keys: {
    up: ["up", "k"],
    left: ["left", "h"],
    down: ["down", "j"],
    right: ["right", "l"],
    up2: ["w"],
    left2: ["a"],
    down2: ["s"],
    right2: ["d"],
    pause: ["p"],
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
