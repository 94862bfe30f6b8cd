import { type Colour, rgb } from "../../../tui/colour.ts";
import { STEERING_KEYS } from "../../snake_board/steering.ts";
import type { Appearance } from "../../ui.ts";

export const appearance: Appearance = {
  keys: STEERING_KEYS,
  colours: {
    floor: rgb(0x1c1c1c, "black"),
    tile: rgb(0x262626, "black"),
    wall: rgb(0x585858, "grey"),
    hazard: rgb(0x5f005f, "red"),
    food: rgb(0xff5f5f, "brightRed"),
    snake1: rgb(0x00d787, "brightGreen"),
    snake2: rgb(0x00afff, "brightBlue"),
    snake3: rgb(0xffd700, "brightYellow"),
    snake4: rgb(0xff87af, "brightMagenta"),
    snake5: rgb(0x5fffff, "brightCyan"),
    snake6: rgb(0x8787d7, "magenta"),
    snake7: rgb(0xff8700, "yellow"),
    snake8: rgb(0xd7d7af, "silver"),
  },
  glyphs: { food: "●", hazard: "▒" },
};

export function colourOf(colours: Appearance["colours"], seat: number): Colour {
  return colours[`snake${seat + 1}`];
}

export function letterOf(seat: number): string {
  return "ABCDEFGH"[seat];
}

export function badgeOf(seat: number, { colours }: Appearance): { letter: string; colour: Colour } {
  return { letter: letterOf(seat), colour: colourOf(colours, seat) };
}
