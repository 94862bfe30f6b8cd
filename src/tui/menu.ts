import type { Canvas, Style } from "./canvas.ts";
import { clicked, type Input, keyOf } from "./input.ts";
import { padEnd, shorten, textWidth } from "./text.ts";

const PAGE = 10;
const MOVES: Record<string, number> = {
  wheelup: -1,
  wheeldown: 1,
  pageup: -PAGE,
  pagedown: PAGE,
  home: -Infinity,
  end: Infinity,
};

/** How far `input` moves through a list; 0 if it does not. */
export function scrollBy(input: Input): number {
  const key = keyOf(input);
  return key === "up" ? -1 : key === "down" ? 1 : MOVES[key] ?? 0;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The index `by` places on from `index`, going round at either end. */
export function cycle(index: number, by: number, count: number): number {
  return ((index + by) % count + count) % count;
}

/** A list to choose from by arrows and Enter, by number, or by mouse. It scrolls when it must. */
export class Menu {
  readonly labels: readonly string[];
  selected: number;

  constructor(labels: readonly string[], selected = 0) {
    this.labels = labels;
    this.selected = clamp(selected, 0, labels.length - 1);
  }

  get width(): number {
    return this.labels.reduce((widest, label) => Math.max(widest, textWidth(label)), 0) + 8;
  }

  /** Returns the index of the item that `input` chose, if it chose one. */
  handle(input: Input): number | null {
    const count = this.labels.length;
    if (count === 0) return null;
    const key = keyOf(input);
    if (key === "enter" || key === " ") return this.selected;
    const chosen = clicked(input, "item")?.[0] ?? (/^[1-9]$/.test(key) ? Number(key) - 1 : count);
    if (chosen < count) return this.selected = chosen;
    this.selected = key === "up" || key === "down"
      ? cycle(this.selected, scrollBy(input), count)
      : clamp(this.selected + scrollBy(input), 0, count - 1);
    return null;
  }

  draw(canvas: Canvas): void {
    const { theme } = canvas;
    const hidden = Math.max(0, this.labels.length - canvas.height);
    const first = clamp(this.selected - (canvas.height >> 1), 0, hidden);
    this.labels.slice(first, first + canvas.height).forEach((label, y) => {
      const index = first + y;
      const row = canvas.part(0, y, canvas.width, 1);
      const selected = index === this.selected;
      const lit: Style = { fg: theme.accent, reverse: true, bold: true };
      const prefix = ` ${selected ? ">" : " "} ${index < 9 ? index + 1 : " "}  `;
      const room = row.width - prefix.length;
      row.spans(0, 0, [
        [prefix, selected ? lit : { fg: theme.muted }],
        [padEnd(shorten(label, room - 1), room), selected ? lit : {}],
      ]);
      row.hotspot("item", index);
    });
    if (first > 0) canvas.right(0, ["▲", { fg: theme.muted }]);
    if (first < hidden) canvas.right(canvas.height - 1, ["▼", { fg: theme.muted }]);
  }
}
