/** How screens tell the seats apart. */

import type { Seat } from "../engine/outcome.ts";
import { type Colour, rgb } from "../tui/colour.ts";

const COLOURS = [
  rgb(0xff5f5f, "brightRed"),
  rgb(0xffd75f, "brightYellow"),
  rgb(0x5fd7ff, "brightCyan"),
  rgb(0x5fd787, "brightGreen"),
  rgb(0xff87ff, "brightMagenta"),
  rgb(0xff8700, "yellow"),
  rgb(0xaf87ff, "magenta"),
  rgb(0xd0d0d0, "silver"),
];
const LETTERS = "XOAVHSTZ";

/**
 * The colour in which the arcade shows a seat's name and its pieces.
 *
 * @example
 * ```ts
 * canvas.text(0, 0, "Your cards", { fg: seatColour(view.seat) });
 * ```
 */
export function seatColour(seat: Seat): Colour {
  return COLOURS[seat % COLOURS.length];
}

/** The letter that stands for a seat's pieces on a terminal without colour. */
export function seatLetter(seat: Seat): string {
  return LETTERS[seat % LETTERS.length];
}

/**
 * Returns a name without the letter that was added to make it unique. It is for places that show
 * the letter anyway.
 */
export function bareName({ name, letter }: { name: string; letter: string }): string {
  return name.endsWith(` ${letter}`) ? name.slice(0, -letter.length - 1) : name;
}

/** The seats of the people at this keyboard, in the order of their sets of keys. */
export function peopleAt({ seats }: { seats: readonly { here: boolean }[] }): Seat[] {
  return [...seats.keys()].filter((seat) => seats[seat].here);
}
