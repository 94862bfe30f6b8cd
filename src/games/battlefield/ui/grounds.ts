/** Shades the ground of the two areas, so that it keeps its hue in 256 colours too. */

import { blend, type Colour, snapToHue } from "../../../tui/colour.ts";
import type { Look } from "../../../tui/look.ts";
import type { Appearance } from "../../ui.ts";

/** Adding this much to a channel reaches the next of the 256 colours. */
const CUBE_STEP = 48;

/**
 * Darkens every other cell, so that cells which touch can be told apart. The 256 colours have no
 * shade darker than a ground's, so there the cell is made lighter.
 */
export function shadeOf(look: Look, { colours }: Appearance, colour: Colour, odd: boolean): Colour {
  const isGround = colour === colours.own || colour === colours.enemy;
  if (look.depth === "256" && isGround) return snapToHue(odd ? brightened(colour) : colour);
  return odd ? blend(colour, look.theme.background, 0.22) : colour;
}

/** Brightens a colour by its strongest channel alone, so that it stays dark. */
function brightened(colour: Colour): Colour {
  const level = (shift: number): number => colour >> shift & 255;
  const [shift] = [16, 8, 0].sort((a, b) => level(b) - level(a));
  return colour + (Math.min(CUBE_STEP, 255 - level(shift)) << shift);
}
