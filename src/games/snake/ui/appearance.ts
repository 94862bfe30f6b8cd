import { type Colour, rgb } from "../../../tui/colour.ts";
import { STEERING_KEYS } from "../../snake_board/steering.ts";
import type { Appearance } from "../../ui.ts";

export const appearance: Appearance = {
  keys: STEERING_KEYS,
  colours: {
    floor: rgb(0x1c1c1c, "black"),
    wall: rgb(0x585858, "grey"),
    apple: rgb(0xff5f5f, "brightRed"),
    head: rgb(0xd7ffaf, "brightYellow"),
    body: rgb(0x00af5f, "green"),
    head2: rgb(0xafffff, "brightCyan"),
    body2: rgb(0x0087ff, "blue"),
    head3: rgb(0xffffaf, "white"),
    body3: rgb(0xffaf00, "yellow"),
    head4: rgb(0xffd7ff, "white"),
    body4: rgb(0xff5faf, "magenta"),
    head5: rgb(0xd7ffff, "white"),
    body5: rgb(0x00d7d7, "cyan"),
    head6: rgb(0xd7d7ff, "brightCyan"),
    body6: rgb(0x8787d7, "magenta"),
    head7: rgb(0xffffff, "brightYellow"),
    body7: rgb(0xafff5f, "red"),
    head8: rgb(0xffffff, "brightYellow"),
    body8: rgb(0xd7d7af, "silver"),
    rivalHead: rgb(0xffd7af, "white"),
    rival: rgb(0xff8700, "red"),
    golden: rgb(0xffd700, "brightYellow"),
    poison: rgb(0xd75fff, "brightMagenta"),
    exit: rgb(0x5fffaf, "white"),
    gate: rgb(0xdadada, "silver"),
    portal: rgb(0x5fd7ff, "brightCyan"),
    portal2: rgb(0xff87d7, "magenta"),
    portal3: rgb(0xffffaf, "yellow"),
    closing: rgb(0x870000, "red"),
    ghost: rgb(0x5f87af, "blue"),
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
    head3Above: "C",
    head3Below: "c",
    head4Above: "D",
    head4Below: "d",
    head5Above: "E",
    head5Below: "e",
    head6Above: "F",
    head6Below: "f",
    head7Above: "G",
    head7Below: "g",
    head8Above: "H",
    head8Below: "h",
    rivalAbove: "R",
    rivalBelow: "r",
    goldenAbove: "$",
    goldenBelow: "s",
    poisonAbove: "X",
    poisonBelow: "x",
    exitAbove: "@",
    exitBelow: "&",
    gate: "=",
    portalAbove: "P",
    portalBelow: "p",
    portal2Above: "Q",
    portal2Below: "q",
    portal3Above: "U",
    portal3Below: "u",
    closing: "!",
    ghost: "~",
  },
};

export function badgeOf(
  seat: number,
  { glyphs, colours }: Appearance,
): { letter: string; colour: Colour } {
  return {
    letter: glyphs[`${numbered("head", seat)}Above`],
    colour: colours[numbered("body", seat)],
  };
}

/** The name of a key, colour or glyph for the player at `index`: `up`, then `up2`, and so on. */
export function numbered(name: string, index: number): string {
  return index === 0 ? name : `${name}${index + 1}`;
}
