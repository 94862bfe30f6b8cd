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

/** Pasted text. Only a text field takes it, by calling `typed`. */
export interface PasteEvent {
  type: "paste";
  text: string;
}

/** A paste is cut to this length, which is more than any text field takes. */
export const MAX_PASTE_LENGTH = 4096;

/** A press of the left button, counted from 0. */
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
