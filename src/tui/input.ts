import type { Target } from "./canvas.ts";
import { latinKey } from "./layouts.ts";
import { printable } from "./text.ts";

/** `key` is the character typed, or a name: `up`, `enter`, `escape`, `ctrl-c` and so on. */
export interface KeyEvent {
  type: "key";
  key: string;
  /** The Latin letter or digit on its key, where `key` alone does not tell. */
  place?: string;
}

/** Only a text field takes it, through `typed`. */
export interface PasteEvent {
  type: "paste";
  text: string;
}

/** A press of the left button, counted from 0. */
export interface MouseEvent {
  type: "mouse";
  x: number;
  y: number;
}

/** A press on a hotspot. */
export interface ClickEvent {
  type: "click";
  target: Target;
}

/** What a screen is given to handle. */
export type Input = KeyEvent | ClickEvent | PasteEvent;

/** The keys of each action, by the action's name. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** What `input` adds to a text field: a character, the first line of a paste, or nothing. */
export function typed(input: Input): string {
  if (input.type === "paste") return printable(input.text.trim().split(/[\r\n]/, 1)[0].trim());
  return input.type === "key" && [...input.key].length === 1 ? printable(input.key) : "";
}

/** `typed` for a field that takes only Latin commands: a key of another script counts by place. */
export function typedInLatin(input: Input): string {
  const text = typed(input);
  return input.type === "key" && text > "~" ? latinKey(text.toLowerCase()) : text;
}

/**
 * The key of `input` as a command: in lower case, so that Caps Lock changes nothing, and by its
 * place if the layout is not Latin. Empty for a click or a paste.
 */
export function keyOf(input: Input): string {
  return input.type === "key" ? input.place ?? latinKey(input.key.toLowerCase()) : "";
}

/** The action that `input` is a key of. A binding of the very character comes before its place. */
export function actionOf(input: Input, bindings: Bindings): string | undefined {
  if (input.type !== "key") return undefined;
  const boundTo = (key: string): string | undefined =>
    Object.keys(bindings).find((action) => bindings[action].includes(key));
  return boundTo(input.key.toLowerCase()) ?? boundTo(keyOf(input));
}

/** The numbers of the hotspot called `name`, if `input` is a click on it. */
export function clicked(input: Input, name: string): number[] | null {
  if (input.type !== "click") return null;
  const [hit, ...place] = input.target;
  return hit === name ? place : null;
}

/** The keys that have names, and so can be bound in the config beside single characters. */
export const NAMED_KEYS: readonly string[] =
  "up down left right home end pageup pagedown delete enter tab backspace space".split(" ");

const ESC = "\x1b";
const LONGEST_SEQUENCE = 64;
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

type Decoded = KeyEvent | MouseEvent;
/** How many characters were taken, and what they meant. Null: the sequence has not all come. */
type Reading = [length: number, event: Decoded | null] | null;

/** Turns a terminal's bytes into events, wherever the reads happen to end. */
export class InputDecoder {
  readonly #utf8 = new TextDecoder();
  #pending = "";
  #afterReturn = false;

  /** What an unfinished sequence holds: a lone Esc is told from an arrow only by waiting. */
  get pending(): "nothing" | "escape" | "sequence" {
    return this.#pending === "" ? "nothing" : this.#pending === ESC ? "escape" : "sequence";
  }

  feed(bytes: Uint8Array): Decoded[] {
    const text = this.#pending + this.#utf8.decode(bytes, { stream: true });
    const events: Decoded[] = [];
    let at = 0;
    while (at < text.length) {
      const reading = read(text.slice(at, at + LONGEST_SEQUENCE));
      if (reading === null) break;
      const [length, event] = reading;
      // A pasted CRLF is one Enter.
      if (event !== null && !(this.#afterReturn && text[at] === "\n")) events.push(event);
      this.#afterReturn = text[at] === "\r";
      at += length;
    }
    this.#pending = text.slice(at);
    return events;
  }

  /** Stops waiting for the rest of a sequence. */
  flush(): Decoded[] {
    const events = this.pending === "escape" ? [press("escape")] : [];
    this.#pending = "";
    return events;
  }
}

function press(key: string): KeyEvent {
  return { type: "key", key };
}

function named(key: string | undefined): KeyEvent | null {
  return key === undefined ? null : press(key);
}

function read(text: string): Reading {
  const [first] = text;
  if (first !== ESC) return [first.length, plainKey(first)];
  if (text.length === 1) return null;
  if (text[1] === "[") return readSequence(text);
  if (text[1] !== "O") return [1, press("escape")];
  if (text.length === 2) return null;
  if (text[2] < " " || text[2] > "~") return [2, null];
  return [3, named(text[2] === "M" ? "enter" : BY_FINAL[text[2]])];
}

function plainKey(character: string): KeyEvent | null {
  if (character in CONTROLS) return press(CONTROLS[character]);
  const letter = String.fromCharCode(character.charCodeAt(0) + 96);
  if (character < " " && letter >= "a" && letter <= "z") return press(`ctrl-${letter}`);
  return /[\p{Cc}\ufffd]/u.test(character) ? null : press(character);
}

function readSequence(text: string): Reading {
  const parameters = /^[ -?]*/.exec(text.slice(2))![0];
  const end = 2 + parameters.length;
  if (end === text.length) return end === LONGEST_SEQUENCE ? [end, null] : null;
  const final = text[end];
  if (final < "@" || final > "~") return [end, null];
  if (parameters === "" && final === "M") {
    // Terminals without SGR mouse reports send three characters, each 32 too high.
    if (text.length < 6) return null;
    const [button, x, y] = [3, 4, 5].map((at) => text.charCodeAt(at) - 32);
    return [6, mouse(button, x, y)];
  }
  const report = /^<(\d+);(\d+);(\d+)$/.exec(parameters);
  if (report !== null) {
    const [button, x, y] = report.slice(1).map(Number);
    return [end + 1, final === "M" ? mouse(button, x, y) : null];
  }
  return [end + 1, named(final === "~" ? BY_NUMBER[parameters.split(";")[0]] : BY_FINAL[final])];
}

const MODIFIER_BITS = 4 | 8 | 16;

function mouse(report: number, column: number, row: number): Decoded | null {
  const button = report & ~MODIFIER_BITS;
  if (button === 0) return { type: "mouse", x: column - 1, y: row - 1 };
  return named({ 64: "wheelup", 65: "wheeldown" }[button]);
}
