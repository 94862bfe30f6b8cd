/**
 * Every screen is drawn for a dark background. A theme changes the colours of each cell by rule on
 * its way to the terminal, so no game needs to know of it.
 */

import { type BasicName, basicName, type Colour, isChosen, isDefault, rgb } from "./colour.ts";
import type { Look, ThemeName } from "./look.ts";
import { fromOklch, type Oklch, toOklch } from "./oklab.ts";

/** A null colour is the terminal's own for that layer. */
export interface CellColours {
  fg: Colour | null;
  bg: Colour | null;
  /** The two have changed places, and reverse video must put them back. */
  swapped: boolean;
  /** Both are the terminal's background, or both its text, so the glyph cannot be seen. */
  blank: boolean;
}

/** The terminal's own two colours. */
const PAPER = "paper";
const INK = "ink";
type Shown = Colour | typeof PAPER | typeof INK;

interface Rules {
  /** For a background or a pixel. */
  surface(colour: Colour, look: Look): Shown;
  /** For a glyph on `ground`, which is the surface as it is shown. */
  glyph(colour: Colour, ground: Shown, look: Look): Shown;
}

/** A function given by points in rising order, and straight between them. */
type Curve = readonly (readonly [from: number, to: number])[];
type BasicSwaps = Partial<Record<BasicName, BasicName>>;

/** Greys turn over, so that what stood out from black stands out from white. */
const LIGHT_GREYS: Curve = [[0, 1], [0.18, 0.985], [0.27, 0.93], [0.46, 0.72], [0.67, 0.5], [
  1,
  0.2,
]];
/** Strong colours move less, since a yellow that is turned over is brown. */
const LIGHT_COLOURS: Curve = [[0, 1], [0.18, 0.985], [0.4, 0.84], [0.63, 0.66], [1, 0.5]];
/** Lightness that reads on both black and white. */
const EITHER_GROUND: Curve = [[0, 0.3], [0.45, 0.52], [0.7, 0.6], [1, 0.68]];
const EITHER_SURFACE: Curve = [[0, 0], [0.55, 0.55], [1, 0.8]];
/** Chroma above which a colour counts as strong. */
const STRONG = 0.09;
/** The difference in lightness that keeps a glyph readable. */
const READABLE = 0.42;

/** Red turns orange, orange yellow, green sky blue, and blue violet; each keeps a place of its own. */
const BLIND = {
  hue: [
    [0, 30],
    [25, 52],
    [55, 88],
    [95, 102],
    [112, 108],
    [118, 215],
    [150, 238],
    [215, 250],
    [255, 285],
    [330, 325],
    [360, 390],
  ],
  lift: [
    [0, 0],
    [25, 0],
    [55, 0.09],
    [95, 0.03],
    [150, 0.07],
    [215, 0.06],
    [255, -0.07],
    [330, 0],
    [360, 0],
  ],
  chroma: [[0, 1], [108, 1], [115, 0.2], [135, 1], [165, 1], [195, 0.3], [230, 0.3], [250, 1], [
    360,
    1,
  ]],
} satisfies Record<string, Curve>;
const BLIND_BASIC: BasicSwaps = {
  green: "cyan",
  brightGreen: "brightCyan",
  cyan: "silver",
  brightCyan: "white",
};

const DIMMED: BasicSwaps = {
  silver: "grey",
  brightRed: "red",
  brightGreen: "green",
  brightYellow: "yellow",
  brightBlue: "blue",
  brightMagenta: "magenta",
  brightCyan: "cyan",
};
const TURNED_OVER: BasicSwaps = { ...DIMMED, black: "white", white: "black", grey: "silver" };

const RULES: Record<ThemeName, Rules> = {
  dark: { surface: (colour) => colour, glyph: (colour) => colour },
  light: { surface: forLight, glyph: glyphForLight },
  terminal: { surface: surfaceForEither, glyph: glyphForEither },
  "colour-blind": { surface: forColourBlind, glyph: forColourBlind },
};

/** How a cell is shown. With `isPixel`, its glyph is a block that is part of a picture. */
export function cellColours(look: Look, fg: Colour, bg: Colour, isPixel: boolean): CellColours {
  const rules = RULES[look.themeName ?? "dark"];
  const surface = (colour: Colour): Shown => {
    if (isDefault(colour)) return colour === look.theme.text ? INK : PAPER;
    return isChosen(colour) ? colour : rules.surface(colour, look);
  };
  const ground = surface(bg);
  let figure: Shown;
  if (isPixel || fg === bg) figure = surface(fg);
  else if (isDefault(fg)) figure = fg === look.theme.background ? PAPER : INK;
  else figure = isChosen(fg) ? fg : rules.glyph(fg, ground, look);
  // A terminal has no code for its background as a glyph's colour, or the other way round.
  const blank = figure === ground && typeof ground !== "number";
  const swapped = ground === INK || (figure === PAPER && !blank);
  const [front, back] = (swapped ? [ground, figure] : [figure, ground])
    .map((shown) => typeof shown === "number" ? shown : null);
  return { fg: front, bg: back, swapped, blank };
}

function along(curve: Curve, x: number): number {
  const next = Math.max(1, curve.findIndex(([from]) => from >= Math.min(x, curve.at(-1)![0])));
  const [[x0, y0], [x1, y1]] = [curve[next - 1], curve[next]];
  return y0 + (y1 - y0) * (x - x0) / (x1 - x0);
}

function changed(
  colour: Colour,
  swaps: BasicSwaps,
  change: (old: Oklch) => Partial<Oklch>,
): Colour {
  const [old, basic] = [toOklch(colour), basicName(colour)];
  return rgb(fromOklch({ ...old, ...change(old) }), swaps[basic] ?? basic);
}

function forLight(colour: Colour): Colour {
  return changed(colour, TURNED_OVER, ({ lightness, chroma }) => {
    const strength = Math.min(1, chroma / STRONG);
    const [grey, strong] = [along(LIGHT_GREYS, lightness), along(LIGHT_COLOURS, lightness)];
    return { lightness: grey + (strong - grey) * strength, chroma: 1.2 * chroma };
  });
}

/** A glyph in colour is darkened until it reads on a pale ground. Grey ones may be meant to be faint. */
function glyphForLight(colour: Colour, ground: Shown): Colour {
  const turned = forLight(colour);
  const groundLightness = typeof ground === "number" ? toOklch(ground).lightness : 1;
  if (groundLightness < 0.8 || toOklch(colour).lightness < 0.6) return turned;
  return changed(turned, {}, ({ lightness }) => ({
    lightness: Math.min(lightness, groundLightness - READABLE),
  }));
}

/** The greys just off black, such as a panel or a floor, give way to the terminal's background. */
function isBackdrop(colour: Colour, { depth }: Look): boolean {
  const { lightness, chroma } = toOklch(colour);
  return depth === "16"
    ? basicName(colour) === "black"
    : lightness > 0.16 && lightness < 0.29 && chroma < 0.03;
}

function surfaceForEither(colour: Colour, look: Look): Shown {
  if (isBackdrop(colour, look)) return PAPER;
  return changed(
    colour,
    { white: "silver" },
    (old) => ({ lightness: along(EITHER_SURFACE, old.lightness) }),
  );
}

function glyphForEither(colour: Colour, ground: Shown, look: Look): Shown {
  if (ground !== PAPER) return colour;
  const { lightness, chroma } = toOklch(colour);
  if (lightness > 0.85 && chroma < 0.03) return INK;
  if (isBackdrop(colour, look)) return PAPER;
  return changed(colour, DIMMED, () => ({ lightness: along(EITHER_GROUND, lightness) }));
}

function forColourBlind(colour: Colour): Colour {
  return changed(colour, BLIND_BASIC, ({ lightness, chroma, hue }) => ({
    lightness: Math.min(0.97, lightness + along(BLIND.lift, hue) * Math.min(1, chroma / STRONG)),
    chroma: chroma * along(BLIND.chroma, hue),
    hue: along(BLIND.hue, hue),
  }));
}
