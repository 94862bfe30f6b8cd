import { rgb } from "../../../tui/colour.ts";
import type { Appearance } from "../../ui.ts";

export const appearance: Appearance = {
  // Everything is typed, so there are no keys to bind.
  keys: {},
  colours: {
    own: rgb(0x2f4a24, "black"),
    enemy: rgb(0x54432b, "grey"),
    reach: rgb(0x1f6f8b, "blue"),
    soldier: rgb(0x87c35a, "brightGreen"),
    wounded: rgb(0xffaf3f, "brightYellow"),
    killed: rgb(0xaf1f1f, "red"),
  },
  glyphs: { unexplored: "-", empty: "X", wounded: "+", killed: "!" },
};
