import { type Colour, type ColourDepth, rgb } from "./colour.ts";

/**
 * The arcade paints its own background, so it reads the same on light and dark terminals. Every
 * colour here is one of the 256, whose escape codes are half as long as true colour's.
 */
export const THEME = {
  background: rgb(0x121212, "black"),
  panel: rgb(0x262626, "black"),
  border: rgb(0x585858, "grey"),
  text: rgb(0xe4e4e4, "white"),
  muted: rgb(0x949494, "silver"),
  accent: rgb(0x5fd787, "brightGreen"),
  info: rgb(0x5fd7ff, "brightCyan"),
  warning: rgb(0xffd75f, "brightYellow"),
  danger: rgb(0xff5f5f, "brightRed"),
};

export type Theme = Record<keyof typeof THEME, Colour>;

export const THEME_NAMES = ["dark", "light", "terminal", "colour-blind"] as const;
export type ThemeName = typeof THEME_NAMES[number];

/** What the terminal can show, and in which colours. */
export interface Look {
  ascii: boolean;
  depth: ColourDepth;
  /** The colours to draw with. */
  theme: Theme;
  /** The theme that recolours each frame for the terminal. Default: dark, which changes nothing. */
  themeName?: ThemeName;
  /** Whether effects are animated. */
  motion: boolean;
  /** Whether the terminal's bell rings at a game's big moments. */
  bell: boolean;
  /** Removes from a message what this terminal's user must not see. By default nothing is removed. */
  redact?: (text: string) => string;
}

/** Returns a message that may quote an error, without what this terminal's user must not see. */
export function redacted({ redact }: Look, text: string): string {
  return redact?.(text) ?? text;
}

/** Whether coloured half blocks can be drawn. Where not, shapes must tell things apart. */
export function hasPixels(look: Look): boolean {
  return !look.ascii && look.depth !== "none";
}
