import { rgb } from "../../../tui/colour.ts";
import type { Appearance } from "../../ui.ts";

export const appearance: Appearance = {
  // Letters and digits are typed as commands, so no key is free to be bound.
  keys: {},
  colours: {
    own: rgb(0x2f4a24, "black"),
    enemy: rgb(0x54432b, "grey"),
    reach: rgb(0x1f6f8b, "blue"),
    soldier: rgb(0x87c35a, "brightGreen"),
    wounded: rgb(0xffaf3f, "brightYellow"),
    killed: rgb(0xaf1f1f, "red"),
    sergeant: rgb(0x5fafff, "brightBlue"),
    general: rgb(0xffe75f, "brightYellow"),
    skin: rgb(0xf0c39b, "white"),
    boots: rgb(0xa07850, "yellow"),
    metal: rgb(0xb8c0c8, "silver"),
    fire: rgb(0xff7f27, "brightRed"),
  },
  glyphs: { unexplored: "-", empty: "X", wounded: "+", killed: "!" },
};
