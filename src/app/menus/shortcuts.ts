/** The keys that a main menu or a table offers beside its items. */

import { type Canvas, type Span, spansWidth } from "../../tui/canvas.ts";
import { clicked, type Input, keyOf } from "../../tui/input.ts";
import { clamp } from "../../tui/numbers.ts";
import { drawHotspotRow } from "../../tui/spans.ts";
import type { Backdrop } from "../shell/dialogs.ts";

/** A key as its row shows it: with a label, and the current value of what it changes. */
export interface KeyEntry {
  keys: readonly string[];
  label: string;
  value: string;
  /** The key works but is not drawn, because an item of the menu does the same. */
  isHidden?: boolean;
}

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

/** Draws `entries` in a row, each with its keys. One that has no keys only shows its value. */
export function drawKeyRow(row: Canvas, entries: readonly KeyEntry[], name: string): void {
  const { accent, muted } = row.theme;
  const spans = entries.map(({ keys, label, value, isHidden }): Span[] =>
    isHidden ? [] : [
      [keys.length === 0 ? "" : `[${keys.join("/").toUpperCase()}] `, { fg: accent }],
      [label, { fg: muted }],
      [value === "" ? "" : ` ${value}`, { bold: true }],
    ]
  );
  const gap = clamp(Math.floor((row.width - spansWidth(spans.flat())) / spans.length), 1, 3);
  drawHotspotRow(row, spans, gap, name);
}
