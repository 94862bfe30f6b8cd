/** The rules by which each theme changes a colour that was drawn for a dark background. */

import { type BasicName, basicName, type Colour, rgb } from "./colour.ts";
import type { Look, ThemeName } from "./look.ts";
import { fromOklch, type Oklch, toOklch } from "./oklab.ts";

/** These stand for the terminal's default background and its default text colour. */
export const PAPER = "paper";
export const INK = "ink";
export type Shown = Colour | typeof PAPER | typeof INK;

/** The background of a glyph, as it was drawn and as the theme shows it. */
interface Ground {
  drawn: Colour;
  shown: Shown;
}

interface ThemeRules {
  /** Recolours a background or a pixel. */
  surface(colour: Colour, look: Look): Shown;
  glyph(colour: Colour, ground: Ground, look: Look): Shown;
}

/** A function given by points in rising order, and straight between them. */
type Curve = readonly (readonly [from: number, to: number])[];
type BasicSwaps = Partial<Record<BasicName, BasicName>>;

/** The light theme inverts greys, so that what stood out from black stands out from white. */
const LIGHT_GREYS: Curve = [[0, 1], [0.18, 0.985], [0.27, 0.93], [0.46, 0.72], [0.67, 0.5], [
  1,
  0.2,
]];
/** The light theme changes strong colours less than greys, so that they stay vivid. */
const LIGHT_COLOURS: Curve = [[0, 1], [0.18, 0.985], [0.4, 0.84], [0.63, 0.66], [1, 0.5]];
/** The share of its lightness that a strong colour keeps, by hue, since a dark yellow is brown. */
const WARMTH: Curve = [[0, 0], [30, 0], [55, 0.75], [100, 0.75], [125, 0], [360, 0]];
/** Maps a glyph's lightness to one that is readable on both black and white. */
const EITHER_GROUND: Curve = [[0, 0.3], [0.45, 0.52], [0.7, 0.6], [1, 0.68]];
const EITHER_SURFACE: Curve = [[0, 0], [0.55, 0.55], [1, 0.8]];
/** A colour whose chroma is above this counts as strong. */
const STRONG = 0.09;
/** The difference in lightness that keeps a glyph readable. */
const READABLE = 0.44;

/**
 * Red turns orange, orange gold, green sky blue, and blue violet. Red, orange and yellow then differ
 * little in hue, so they are spread in lightness.
 */
const BLIND = {
  hue: [
    [0, 30],
    [25, 48],
    [55, 88],
    [95, 102],
    [112, 108],
    [118, 215],
    [150, 238],
    [215, 250],
    [255, 275],
    [330, 325],
    [360, 390],
  ],
  lift: [
    [0, -0.03],
    [25, -0.05],
    [55, 0.03],
    [95, 0.04],
    [150, 0.07],
    [215, 0.06],
    [255, -0.07],
    [330, 0],
    [360, -0.03],
  ],
  chroma: [[0, 1], [108, 1], [115, 0.2], [135, 1], [165, 1], [195, 0.45], [230, 0.45], [250, 1], [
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
/** Replaces the basic yellows, since a terminal's yellow is often too pale to read on white. */
const MIDDLING: BasicSwaps = { ...DIMMED, yellow: "magenta", brightYellow: "magenta" };
const ON_WHITE: BasicSwaps = { ...MIDDLING, black: "white", white: "black" };

export const RULES: Record<ThemeName, ThemeRules> = {
  dark: { surface: (colour) => colour, glyph: (colour) => colour },
  light: { surface: forLight, glyph: glyphForLight },
  terminal: { surface: surfaceForEither, glyph: glyphForEither },
  "colour-blind": { surface: forColourBlind, glyph: forColourBlind },
};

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
  return changed(colour, TURNED_OVER, ({ lightness, chroma, hue }) => {
    const turned = along(LIGHT_COLOURS, lightness);
    const strong = turned + Math.max(0, lightness - turned) * along(WARMTH, hue);
    const grey = along(LIGHT_GREYS, lightness);
    return {
      lightness: grey + (strong - grey) * Math.min(1, chroma / STRONG),
      chroma: 1.2 * chroma,
    };
  });
}

/** Recolours a glyph for the light theme. It keeps its contrast with its ground, up to `READABLE`. */
function glyphForLight(colour: Colour, { drawn, shown }: Ground, { depth }: Look): Colour {
  const turned = forLight(colour);
  const ground = typeof shown === "number" ? shown : forLight(drawn);
  if (depth === "16") {
    const isPale = ["white", "silver"].includes(basicName(ground));
    return isPale ? changed(colour, ON_WHITE, () => ({})) : colour;
  }
  const lightnessOf = (colour: Colour): number => toOklch(colour).lightness;
  const wanted = Math.min(READABLE, Math.abs(lightnessOf(colour) - lightnessOf(drawn)));
  const base = lightnessOf(ground);
  if (Math.abs(lightnessOf(turned) - base) >= wanted) return turned;
  return changed(
    turned,
    {},
    () => ({ lightness: base > 0.62 ? base - wanted : Math.min(1, base + wanted) }),
  );
}

/** Whether `colour` is a near-black, such as a panel's, that the terminal's background replaces. */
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

function glyphForEither(colour: Colour, ground: Ground, look: Look): Shown {
  if (ground.shown !== PAPER) return colour;
  const { lightness, chroma } = toOklch(colour);
  if (lightness > 0.85 && chroma < 0.03) return INK;
  if (isBackdrop(colour, look)) return PAPER;
  return changed(colour, MIDDLING, () => ({ lightness: along(EITHER_GROUND, lightness) }));
}

function forColourBlind(colour: Colour): Colour {
  return changed(colour, BLIND_BASIC, ({ lightness, chroma, hue }) => ({
    lightness: Math.min(0.97, lightness + along(BLIND.lift, hue) * Math.min(1, chroma / STRONG)),
    chroma: chroma * along(BLIND.chroma, hue),
    hue: along(BLIND.hue, hue),
  }));
}
