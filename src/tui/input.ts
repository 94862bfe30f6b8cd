import type { Target } from "./canvas.ts";
import { latinKey } from "./layouts.ts";
import { printable } from "./text.ts";

/** A key press. `key` is the character typed, or a name such as `up`, `enter` or `ctrl-c`. */
export interface KeyEvent {
  type: "key";
  key: string;
  /** The Latin letter or digit on the same physical key, where `key` alone does not tell it. */
  place?: string;
}

/** Pasted text. Only a text field takes it, by calling `typed`. */
export interface PasteEvent {
  type: "paste";
  text: string;
}

/** A paste is cut to this length, which is more than any text field takes. */
export const MAX_PASTE_LENGTH = 4096;

/** A press of the left mouse button, at a column and a row that are counted from 0. */
export interface MouseEvent {
  type: "mouse";
  x: number;
  y: number;
}

/** A press on a hotspot. */
interface ClickEvent {
  type: "click";
  target: Target;
}

/** What a screen is given to handle. */
export type Input = KeyEvent | ClickEvent | PasteEvent;

/** The keys of each action, by the action's name. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** Returns what `input` adds to a text field: a character, a paste's first line, or nothing. */
export function typed(input: Input): string {
  if (input.type === "paste") return printable(input.text.trim().split(/[\r\n]/, 1)[0].trim());
  return input.type === "key" && [...input.key].length === 1 ? printable(input.key) : "";
}

/** Works as `typed`, but a key of another script gives the Latin letter on the same key. */
export function typedInLatin(input: Input): string {
  const text = typed(input);
  return input.type === "key" && text > "~" ? latinKey(text.toLowerCase()) : text;
}

/**
 * Returns the key of `input` as a command: in lower case, so that Caps Lock changes nothing, and as
 * its Latin letter on other keyboards. A click or a paste gives "".
 */
export function keyOf(input: Input): string {
  return input.type === "key" ? input.place ?? latinKey(input.key.toLowerCase()) : "";
}

/** Returns the action that `input` is bound to. Its own character wins over its Latin letter. */
export function actionOf(input: Input, bindings: Bindings): string | undefined {
  if (input.type !== "key") return undefined;
  const boundTo = (key: string): string | undefined =>
    Object.keys(bindings).find((action) => bindings[action].includes(key));
  return boundTo(input.key.toLowerCase()) ?? boundTo(keyOf(input));
}

/** Returns the numbers of the hotspot called `name` if `input` is a click on it, or else null. */
export function clicked(input: Input, name: string): number[] | null {
  if (input.type !== "click") return null;
  const [hit, ...place] = input.target;
  return hit === name ? place : null;
}

/** The keys that have names, and so can be bound in the config beside single characters. */
export const NAMED_KEYS: readonly string[] =
  "up down left right home end pageup pagedown delete enter tab backspace space".split(" ");
