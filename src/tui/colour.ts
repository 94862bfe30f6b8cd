/** 0xRRGGBB, with the nearest of the 16 basic colours in the four bits above it, then three flags. */
export type Colour = number;

/** This flag says that the user chose the colour, so no theme changes it. */
const CHOSEN = 1 << 28;
/** This flag says that the terminal's default is shown. The RGB value is a guess, for blending. */
const DEFAULT = 1 << 29;
/** This flag says that only the colour-blind theme changes the colour. */
const UNTHEMED = 1 << 30;

/** How many colours a terminal shows. */
export const COLOUR_DEPTHS = ["none", "16", "256", "true"] as const;
export type ColourDepth = typeof COLOUR_DEPTHS[number];

/** The 16 basic colours, in the terminal's order. */
const BASIC = {
  black: 0x000000,
  red: 0xcd3131,
  green: 0x0dbc79,
  yellow: 0xd7af00,
  blue: 0x2472c8,
  magenta: 0xbc3fbc,
  cyan: 0x11a8cd,
  silver: 0xc0c0c0,
  grey: 0x666666,
  brightRed: 0xff5f5f,
  brightGreen: 0x5fff87,
  brightYellow: 0xffff5f,
  brightBlue: 0x5f87ff,
  brightMagenta: 0xff87ff,
  brightCyan: 0x5fffff,
  white: 0xffffff,
};
export type BasicName = keyof typeof BASIC;
const BASIC_NAMES = Object.keys(BASIC) as BasicName[];
const BASIC_VALUES = Object.values(BASIC);
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** Colours 16 to 255: a 6x6x6 cube, then greys. */
const EXTENDED = Array.from({ length: 240 }, (_, index) => {
  if (index >= 216) return (8 + 10 * (index - 216)) * 0x010101;
  const level = (place: number): number => CUBE_LEVELS[Math.floor(index / place) % 6];
  return level(36) << 16 | level(6) << 8 | level(1);
});

/** A colour whose channels differ by no more than this is a grey. */
const GREY_SPREAD = 16;
const HUED = EXTENDED.filter(hasHue);

/**
 * The colour 0xRRGGBB, which is adapted to the terminal and the theme. `basic` names its stand-in
 * among the 16 basic colours, for when the nearest one would lose a contrast that matters.
 *
 * @example
 * ```ts
 * canvas.text(0, 0, "Gold", { fg: rgb(0xffd700), bold: true });
 * ```
 */
export function rgb(value: number, basic?: BasicName): Colour {
  const index = basic === undefined ? nearest(value, BASIC_VALUES) : BASIC_NAMES.indexOf(basic);
  return index << 24 | value;
}

/** Mixes `share` of `to` into `from`. In 16 colours the result is the nearer of the two. */
export function blend(from: Colour, to: Colour, share: number): Colour {
  if (share === 0 || share === 1) return share === 0 ? from : to;
  const [start, end] = [channels(from), channels(to)];
  const [red, green, blue] = start.map((value, i) => Math.round(value + (end[i] - value) * share));
  return (share <= 0.5 ? from : to) & (UNTHEMED | CHOSEN | 0xf000000) | red << 16 | green << 8 |
    blue;
}

/** Returns the nearest of the 256 colours, whose escape code is half as long. */
export function snap(colour: Colour): Colour {
  return colour & ~0xffffff | EXTENDED[nearest(colour, EXTENDED)];
}

/** Works as `snap` but keeps a hue, since the nearest to a dark colour is often a grey. */
export function snapToHue(colour: Colour): Colour {
  return hasHue(colour) ? colour & ~0xffffff | HUED[nearest(colour, HUED)] : snap(colour);
}

function hasHue(colour: Colour): boolean {
  return Math.max(...channels(colour)) - Math.min(...channels(colour)) > GREY_SPREAD;
}

/** Whether dark text reads better on `colour` than light text. */
export function isLight(colour: Colour): boolean {
  const [red, green, blue] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

export function basicName(colour: Colour): BasicName {
  return BASIC_NAMES[colour >> 24 & 15];
}

/** Exempts `colour` from all themes but the colour-blind one, for a picture with its own ground. */
export function unthemed(colour: Colour): Colour {
  return colour | UNTHEMED;
}

export function isUnthemed(colour: Colour): boolean {
  return (colour & UNTHEMED) !== 0;
}

export function isChosen(colour: Colour): boolean {
  return (colour & CHOSEN) !== 0;
}

export function isDefault(colour: Colour): boolean {
  return (colour & DEFAULT) !== 0;
}

/** Reads a user's `#rgb`, `#rrggbb`, colour's name or `default`; null if it is none of them. */
export function parseColour(text: string, replaced: Colour): Colour | null {
  const word = text.toLowerCase().replace(/[\s_-]/g, "").replace("gray", "grey");
  if (word === "default") return replaced | DEFAULT;
  const colour = colourOfWord(word);
  return colour === null ? null : colour | CHOSEN;
}

function colourOfWord(word: string): Colour | null {
  if (word === "orange") return rgb(0xff8700, "yellow");
  const index = BASIC_NAMES.findIndex((name) => name.toLowerCase() === word);
  if (index >= 0) return index << 24 | BASIC_VALUES[index];
  const digits = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/.exec(word)?.[1];
  if (digits === undefined) return null;
  return rgb(parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16));
}

/** Returns the shortest SGR parameters that select `colour`. Null selects the terminal's default. */
export function colourCode(colour: Colour | null, depth: ColourDepth, layer: "fg" | "bg"): string {
  const base = layer === "fg" ? 30 : 40;
  if (colour === null) return String(base + 9);
  if (depth === "16") {
    const index = colour >> 24 & 15;
    return String(index < 8 ? base + index : base + 52 + index);
  }
  const value = colour & 0xffffff;
  const index = depth === "256" ? nearest(value, EXTENDED) : EXTENDED.indexOf(value);
  if (index >= 0) return `${base + 8};5;${index + 16}`;
  return `${base + 8};2;${channels(value).join(";")}`;
}

function channels(colour: Colour): number[] {
  return [colour >> 16 & 255, colour >> 8 & 255, colour & 255];
}

function nearest(value: number, palette: readonly number[]): number {
  const square = (other: number, shift: number): number =>
    ((other >> shift & 255) - (value >> shift & 255)) ** 2;
  const distances = palette.map((other) => square(other, 16) + square(other, 8) + square(other, 0));
  return distances.indexOf(Math.min(...distances));
}
