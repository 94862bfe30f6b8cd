import { type KeyEvent, MAX_PASTE_LENGTH, type MouseEvent, type PasteEvent } from "./input.ts";

export type Decoded = KeyEvent | MouseEvent | PasteEvent;

const ESC = "\x1b";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
/** The longest sequence is an Esc for Alt, a start of two characters, 60 of parameters and an end. */
const LONGEST_SEQUENCE = 64;
/** Each of these is a whole key, such as Esc or Alt-[, and also the start of a longer sequence. */
const AMBIGUOUS = ["", "[", "O", "[M", "]", "P", "_"]
  .flatMap((rest) => [ESC + rest, ESC + ESC + rest]);
/** What follows the Esc of a terminal's reply (OSC, DCS or APC), and tells it from an Alt key. */
const REPLY_START = /^(\]\d|P[\d>!]|_G)/;
const CONTROLS: Record<string, string> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
};
const BY_FINAL: Record<string, string> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  M: "enter",
  Z: "backtab",
};
const BY_NUMBER: Record<string, string> = {
  1: "home",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};
/** The bits for Alt and Meta in a key's modifier parameter, after 1 is subtracted from it. */
const ALT_BITS = 2 | 8;
const MOUSE_MODIFIER_BITS = 4 | 8 | 16;

/** The characters that were read and their event, or null if the sequence is incomplete. */
type Reading = [length: number, event: Decoded | null] | null;

/** Turns a terminal's bytes into events, wherever the reads happen to end. */
export class InputDecoder {
  readonly #utf8 = new TextDecoder();
  #pending = "";
  #afterReturn = false;
  /** The text of a paste that has not ended. */
  #pasted: string | null = null;
  /** Whether a terminal's reply has started and not ended. */
  #isInReply = false;

  /** The kind of input that is incomplete. Only a timeout can tell if `escape` is a whole key. */
  get pending(): "nothing" | "escape" | "sequence" | "paste" {
    if (this.#pasted !== null) return "paste";
    if (this.#isInReply) return "sequence";
    if (this.#pending === "") return "nothing";
    return AMBIGUOUS.includes(this.#pending) ? "escape" : "sequence";
  }

  feed(bytes: Uint8Array): Decoded[] {
    const text = this.#pending + this.#utf8.decode(bytes, { stream: true });
    const events: Decoded[] = [];
    let at = 0;
    while (at < text.length) {
      const reading = this.#pasted === null
        ? this.#readKeyOrReply(text.slice(at, at + LONGEST_SEQUENCE))
        : this.#readPaste(text.slice(at));
      if (reading === null) break;
      const [length, event] = reading;
      if (text.slice(at, at + length).endsWith(PASTE_START)) this.#pasted ??= "";
      // CRLF is one Enter.
      if (event !== null && !(this.#afterReturn && text[at] === "\n")) events.push(event);
      this.#afterReturn = text[at] === "\r" && event?.type === "key";
      at += length;
    }
    this.#pending = text.slice(at);
    return events;
  }

  /** Stops waiting for the rest of a sequence. */
  flush(): Decoded[] {
    const isEscape = [ESC, ESC + ESC].includes(this.#pending);
    this.#pending = "";
    this.#isInReply = false;
    return this.#pasted !== null ? [this.#endPaste()] : isEscape ? [press("escape")] : [];
  }

  /** A reply is dropped up to its first control character. Its BEL or `ESC \` is no key either. */
  #readKeyOrReply(text: string): Reading {
    if (this.#isInReply) {
      const end = text.search(/\p{Cc}/u);
      this.#isInReply = end < 0;
      return [end < 0 ? text.length : end + Number(text[end] === "\x07"), null];
    }
    this.#isInReply = text[0] === ESC && REPLY_START.test(text.slice(1));
    return this.#isInReply ? [2, null] : read(text);
  }

  #readPaste(text: string): Reading {
    if (text.startsWith(PASTE_END)) return [PASTE_END.length, this.#endPaste()];
    if (PASTE_END.startsWith(text)) return null;
    const next = text.indexOf(ESC, 1);
    const length = next < 0 ? text.length : next;
    this.#pasted = (this.#pasted + text.slice(0, length)).slice(0, MAX_PASTE_LENGTH);
    return [length, null];
  }

  #endPaste(): PasteEvent {
    const text = this.#pasted ?? "";
    this.#pasted = null;
    return { type: "paste", text };
  }
}

function press(key: string): KeyEvent {
  return { type: "key", key };
}

function named(key: string | undefined): KeyEvent | null {
  return key === undefined ? null : press(key);
}

function read(text: string): Reading {
  const [first, second] = text;
  if (first !== ESC) return [first.length, plainKey(first)];
  if (AMBIGUOUS.includes(text)) return null;
  if (second === "[" || second === "O") return readSequence(text);
  // Alt puts an Esc before a key's own characters, and no Alt key is used.
  if (second !== ESC) return [1 + second.length, null];
  if (text.length === 2) return null;
  if (text[2] !== "[" && text[2] !== "O") return [2, press("escape")];
  const inner = readSequence(text.slice(1));
  return inner && [1 + inner[0], inner[1]?.type === "mouse" ? inner[1] : null];
}

function plainKey(character: string): KeyEvent | null {
  if (character in CONTROLS) return press(CONTROLS[character]);
  const letter = String.fromCharCode(character.charCodeAt(0) + 96);
  if (character < " " && letter >= "a" && letter <= "z") return press(`ctrl-${letter}`);
  return /[\p{Cc}\ufffd]/u.test(character) ? null : press(character);
}

/** Reads an escape sequence from `text`, which starts with `ESC [` or `ESC O`. */
function readSequence(text: string): Reading {
  // The Linux console ends F1 to F5 with the letters of the arrows.
  if (text.startsWith("[[", 1)) return text.length < 4 ? null : [4, null];
  if (text.startsWith("[M", 1)) {
    // Terminals without SGR mouse reports send three characters, each 32 too high.
    if (text.length < 6) return null;
    const [button, x, y] = [3, 4, 5].map((at) => text.charCodeAt(at) - 32);
    return [6, mouse(button, x, y)];
  }
  const parameters = /^[0-?]{0,60}/.exec(text.slice(2))![0];
  const end = 2 + parameters.length;
  if (end === text.length) return null;
  // Any sign ends a sequence, since rxvt ends its shifted keys with `$`.
  const final = text[end];
  if (final < " " || final > "~") return [end, null];
  const report = /^<(\d+);(\d+);(\d+)$/.exec(parameters);
  if (report === null) return [end + 1, functionKey(parameters, final)];
  const [button, x, y] = report.slice(1).map(Number);
  return [end + 1, final === "M" ? mouse(button, x, y) : null];
}

/** Returns the key that a sequence names. Shift and Ctrl are ignored, and Alt keys are dropped. */
function functionKey(parameters: string, final: string): KeyEvent | null {
  if (!/^\d*(;\d+)?$/.test(parameters)) return null;
  // Older terminals give a letter's modifiers as the only parameter.
  const [number, modifiers = final === "~" ? "" : number] = parameters.split(";");
  if ((Number(modifiers || 1) - 1) & ALT_BITS) return null;
  return named(final === "~" ? BY_NUMBER[number] : BY_FINAL[final]);
}

function mouse(report: number, column: number, row: number): Decoded | null {
  const button = report & ~MOUSE_MODIFIER_BITS;
  if (button === 0) return { type: "mouse", x: column - 1, y: row - 1 };
  return named({ 64: "wheelup", 65: "wheeldown" }[button]);
}
