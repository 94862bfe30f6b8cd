/** The keys that a main menu or a table offers beside its items. */

import { clicked, type Input, keyOf } from "../../tui/input.ts";
import type { Backdrop } from "../shell/dialogs.ts";
import type { KeyEntry } from "./title_screen.ts";

export interface Shortcut extends KeyEntry {
  /** `key` is the one that was pressed. */
  open(backdrop: Backdrop, key: string): Promise<void> | void;
}

/** These keys count as their shifted signs, so that Shift is not needed. */
const UNSHIFTED: Record<string, string> = { "=": "+", "_": "-" };

export function menuKeyOf(input: Input): string {
  return UNSHIFTED[keyOf(input)] ?? keyOf(input);
}

/** The one of `entries` whose key `input` is, or whose `hotspot` it has hit. */
export function shortcutFor<Entry extends KeyEntry>(
  input: Input,
  hotspot: string,
  entries: readonly Entry[],
): Entry | undefined {
  const key = menuKeyOf(input);
  return entries[
    clicked(input, hotspot)?.[0] ?? entries.findIndex(({ keys }) => keys.includes(key))
  ];
}
