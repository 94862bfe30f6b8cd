/**
 * Every screen is drawn for a dark background. A theme changes the colours of each cell by rule on
 * its way to the terminal, so no game needs to know of it.
 */

import { type Colour, isChosen, isDefault, isUnthemed } from "./colour.ts";
import type { Look } from "./look.ts";
import { INK, PAPER, RULES, type Shown } from "./theme_rules.ts";

/** The colours in which a cell is shown. Null is the terminal's default for that layer. */
export interface CellColours {
  fg: Colour | null;
  bg: Colour | null;
  /** Whether the two colours have changed places, so that reverse video must swap them back. */
  swapped: boolean;
  /** Whether the glyph is invisible, since both its colours are the same terminal default. */
  blank: boolean;
}

/** Applies the theme to a cell. With `isPixel`, its glyph is a block that is part of a picture. */
export function cellColours(look: Look, fg: Colour, bg: Colour, isPixel: boolean): CellColours {
  const rules = RULES[look.themeName ?? "dark"];
  const stays = (colour: Colour): boolean =>
    isChosen(colour) || (isUnthemed(colour) && look.themeName !== "colour-blind");
  const surface = (colour: Colour): Shown => {
    if (isDefault(colour)) return colour === look.theme.text ? INK : PAPER;
    return stays(colour) ? colour : rules.surface(colour, look);
  };
  const ground = surface(bg);
  let figure: Shown;
  if (isPixel || fg === bg) figure = surface(fg);
  else if (isDefault(fg)) figure = fg === look.theme.background ? PAPER : INK;
  else figure = stays(fg) ? fg : rules.glyph(fg, { drawn: bg, shown: ground }, look);
  // A terminal has no code for its background as a glyph's colour, or the other way round.
  const blank = figure === ground && typeof ground !== "number";
  const swapped = ground === INK || (figure === PAPER && !blank);
  const [front, back] = (swapped ? [ground, figure] : [figure, ground])
    .map((shown) => typeof shown === "number" ? shown : null);
  return { fg: front, bg: back, swapped, blank };
}
