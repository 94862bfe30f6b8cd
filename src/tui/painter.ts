import { toAscii } from "./ascii.ts";
import { BOLD, type Frame, REVERSE } from "./canvas.ts";
import { colourCode } from "./colour.ts";
import { isNarrow, textWidth } from "./text.ts";
import { type CellColours, cellColours } from "./themes.ts";

const UNKNOWN = -1;
/** Glyphs that are a picture's pixels, and the one that shows the same with its colours swapped. */
const PIXELS: Record<string, string> = { "▀": "▄", "▄": "▀", "█": " " };
/** The cache of colour codes is cleared at this size, since effects keep making new colours. */
const CODES_KEPT = 2 ** 14;

/** The SGR parameters of a cell's two colours. */
interface Codes extends Omit<CellColours, "fg" | "bg"> {
  fg: string;
  bg: string;
}

const NO_COLOUR: Codes = { fg: "", bg: "", swapped: false, blank: false };

/** Turns frames of one look into the escape sequences that change each into the next. */
export class Painter {
  #x = UNKNOWN;
  #y = UNKNOWN;
  #fg = "";
  #bg = "";
  #attributes = 0;
  readonly #codes = new Map<string, Codes>();

  /** Returns the output that turns `shown` into `frame`. With null, it redraws the whole screen. */
  paint(shown: Frame | null, frame: Frame): string {
    let output = "";
    if (shown === null) {
      this.#x = this.#y = UNKNOWN;
      this.#fg = this.#bg = "";
      this.#attributes = 0;
      output = "\x1b[0m\x1b[2J";
    }
    for (let index = 0; index < frame.glyphs.length; index++) {
      let glyph = frame.glyphs[index];
      if (glyph === "" || (shown !== null && looksSame(shown, frame, index))) continue;
      output += this.#moveTo(index % frame.width, Math.floor(index / frame.width));
      const codes = this.#codesOf(frame, index);
      let attributes = frame.attributes[index];
      if (codes.blank) glyph = " ".repeat(textWidth(glyph));
      if (codes.swapped && glyph in PIXELS && !frame.look.ascii) glyph = PIXELS[glyph];
      else if (codes.swapped) attributes ^= REVERSE;
      output += this.#restyle(codes, attributes, showsInk(glyph, attributes));
      output += frame.look.ascii ? toAscii(glyph) : glyph;
      // Terminals disagree on the width of other scripts, so the next cell is placed afresh.
      this.#x = isNarrow(frame.glyphs[index]) && this.#x + 1 < frame.width ? this.#x + 1 : UNKNOWN;
    }
    return output;
  }

  #moveTo(x: number, y: number): string {
    const ahead = y === this.#y && this.#x !== UNKNOWN ? x - this.#x : UNKNOWN;
    this.#x = x;
    this.#y = y;
    if (ahead === 0) return "";
    return ahead > 0 ? `\x1b[${ahead}C` : `\x1b[${y + 1};${x + 1}H`;
  }

  #restyle({ fg, bg }: Codes, attributes: number, hasInk: boolean): string {
    const codes: string[] = [];
    const changed = attributes ^ this.#attributes;
    this.#attributes = attributes;
    if (changed & BOLD) codes.push(attributes & BOLD ? "1" : "22");
    if (changed & REVERSE) codes.push(attributes & REVERSE ? "7" : "27");
    if (fg !== this.#fg && hasInk) codes.push(this.#fg = fg);
    if (bg !== this.#bg) codes.push(this.#bg = bg);
    return codes.length === 0 ? "" : `\x1b[${codes.join(";")}m`;
  }

  #codesOf({ look, glyphs, attributes, fg, bg }: Frame, index: number): Codes {
    if (look.depth === "none") return NO_COLOUR;
    const isPixel = glyphs[index] in PIXELS;
    // A blank's own colour is not compared between frames, so it must not count here.
    const front = showsInk(glyphs[index], attributes[index]) ? fg[index] : look.theme.text;
    const key = `${front} ${bg[index]} ${isPixel}`;
    if (!this.#codes.has(key)) {
      if (this.#codes.size === CODES_KEPT) this.#codes.clear();
      const shown = cellColours(look, front, bg[index], isPixel);
      this.#codes.set(key, {
        ...shown,
        fg: colourCode(shown.fg, look.depth, "fg"),
        bg: colourCode(shown.bg, look.depth, "bg"),
      });
    }
    return this.#codes.get(key)!;
  }
}

function showsInk(glyph: string, attributes: number): boolean {
  return glyph !== " " || (attributes & REVERSE) !== 0;
}

function looksSame(shown: Frame, frame: Frame, index: number): boolean {
  if (shown.glyphs[index] !== frame.glyphs[index]) return false;
  if (shown.attributes[index] !== frame.attributes[index]) return false;
  if (frame.look.depth === "none") return true;
  return shown.bg[index] === frame.bg[index] &&
    (shown.fg[index] === frame.fg[index] ||
      !showsInk(frame.glyphs[index], frame.attributes[index]));
}
