import { toAscii } from "./ascii.ts";
import { BOLD, type Frame, REVERSE } from "./canvas.ts";
import { type Colour, colourCode } from "./colour.ts";
import { isNarrow } from "./text.ts";

const UNKNOWN = -1;

/** Turns frames into the bytes that change the last one into the next. */
export class Painter {
  #x = UNKNOWN;
  #y = UNKNOWN;
  #fg = UNKNOWN;
  #bg = UNKNOWN;
  #attributes = 0;
  readonly #codes = { fg: new Map<Colour, string>(), bg: new Map<Colour, string>() };

  /** `shown` is the frame on the screen; null draws everything. */
  paint(shown: Frame | null, frame: Frame): string {
    let output = "";
    if (shown === null) {
      this.#x =
        this.#y =
        this.#fg =
        this.#bg =
          UNKNOWN;
      this.#attributes = 0;
      output = "\x1b[0m\x1b[2J";
    }
    for (let index = 0; index < frame.glyphs.length; index++) {
      const glyph = frame.glyphs[index];
      if (glyph === "" || (shown !== null && looksSame(shown, frame, index))) continue;
      output += this.#moveTo(index % frame.width, Math.floor(index / frame.width));
      output += this.#restyle(frame, index);
      output += frame.look.ascii ? toAscii(glyph) : glyph;
      // Terminals disagree on the width of other scripts, so the next cell is placed afresh.
      this.#x = isNarrow(glyph) && this.#x + 1 < frame.width ? this.#x + 1 : UNKNOWN;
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

  #restyle(frame: Frame, index: number): string {
    const codes: string[] = [];
    const attributes = frame.attributes[index];
    const changed = attributes ^ this.#attributes;
    this.#attributes = attributes;
    if (changed & BOLD) codes.push(attributes & BOLD ? "1" : "22");
    if (changed & REVERSE) codes.push(attributes & REVERSE ? "7" : "27");
    if (frame.look.depth !== "none") {
      if (frame.fg[index] !== this.#fg && showsInk(frame, index)) {
        codes.push(this.#code(frame, "fg", this.#fg = frame.fg[index]));
      }
      if (frame.bg[index] !== this.#bg) {
        codes.push(this.#code(frame, "bg", this.#bg = frame.bg[index]));
      }
    }
    return codes.length === 0 ? "" : `\x1b[${codes.join(";")}m`;
  }

  #code(frame: Frame, layer: "fg" | "bg", colour: Colour): string {
    const code = this.#codes[layer].get(colour) ?? colourCode(colour, frame.look.depth, layer);
    this.#codes[layer].set(colour, code);
    return code;
  }
}

function showsInk(frame: Frame, index: number): boolean {
  return frame.glyphs[index] !== " " || (frame.attributes[index] & REVERSE) !== 0;
}

function looksSame(shown: Frame, frame: Frame, index: number): boolean {
  if (shown.glyphs[index] !== frame.glyphs[index]) return false;
  if (shown.attributes[index] !== frame.attributes[index]) return false;
  if (frame.look.depth === "none") return true;
  return shown.bg[index] === frame.bg[index] &&
    (shown.fg[index] === frame.fg[index] || !showsInk(frame, index));
}
