/** The `keys` of a game in `config.json`. */

import { Refusal } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import { type Bindings, NAMED_KEYS } from "../tui/input.ts";

/** Keys that the arcade itself answers to during play. */
const RESERVED_KEYS = ["?"];

/** Whether an action may have `key`, as an input names it. */
export function isBindable(key: string): boolean {
  return (NAMED_KEYS.includes(key) || /^\P{C}$/u.test(key)) && !RESERVED_KEYS.includes(key);
}

/** Reads one key, or a list of them. */
export function readKeys(value: unknown): string[] {
  return [...new Set([value].flat().map(readKey))];
}

export function writeKeys(keys: readonly string[]): string[] {
  return keys.map((key) => key === " " ? "space" : key);
}

function readKey(value: unknown): string {
  const key = typeof value === "object"
    ? ""
    : (String(value).trim() || "space").normalize().toLowerCase();
  if (isBindable(key)) return key === "space" ? " " : key;
  const expected = RESERVED_KEYS.includes(key)
    ? "a key that the arcade does not use"
    : `one character, or a name such as "up"`;
  throw new Refusal(`found ${quote(value)}, expected ${expected}`);
}

/**
 * A key that the user has chosen is taken from the defaults of the other actions. An action keeps
 * its last key, so that the clash is named; pausing need not, since Esc pauses too.
 */
export function withDefaultKeys(chosen: Bindings, defaults: Bindings): Bindings {
  const taken = Object.values(chosen).flat();
  return Object.fromEntries(
    Object.entries(defaults).map(([action, keys]) => {
      const free = keys.filter((key) => !taken.includes(key));
      return [action, chosen[action] ?? (free.length > 0 || action === "pause" ? free : keys)];
    }),
  );
}

export function clashes(bindings: Bindings, path: string): string[] {
  return [...new Set(Object.values(bindings).flat())].flatMap((key) => {
    const actions = Object.keys(bindings).filter((action) => bindings[action].includes(key));
    return actions.length > 1
      ? `${path}: ${quote(key)} is the key for ${actions.join(" and ")}`
      : [];
  });
}
