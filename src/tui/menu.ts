import type { Canvas, Style } from "./canvas.ts";
import { clicked, type Input, keyOf } from "./input.ts";
import { clamp, cycle } from "./numbers.ts";
import { Scroll, scrollBy } from "./scroll.ts";
import { padEnd, shorten, textWidth } from "./text.ts";

/** A menu item's text. If it is a function, it is called only while its row is in sight. */
export type Label = string | (() => string);

type Cell = readonly [text: string, style: Style];

/** The columns that a row's margin, pointer and number take. */
export const ROW_PREFIX_WIDTH = 6;

/** A list to choose from by arrows and Enter, by number, or by mouse. It scrolls when it must. */
export class Menu {
  readonly labels: readonly Label[];
  selected: number;

  constructor(labels: readonly Label[], selected = 0) {
    this.labels = labels;
    this.selected = clamp(selected, 0, labels.length - 1);
  }

  /** The width of the labels that are text. A menu with lazy labels takes all the room given. */
  get width(): number {
    return Math.max(0, ...this.#texts.map(textWidth)) + 8;
  }

  get isLazy(): boolean {
    return this.#texts.length < this.labels.length;
  }

  get rowWidth(): number {
    return this.#texts.reduce((sum, text) => sum + textWidth(text) + 8, 0);
  }

  get #texts(): string[] {
    return this.labels.filter((label) => typeof label === "string");
  }

  /** Returns the index of the item that `input` chose, if it chose one. */
  handle(input: Input): number | null {
    const count = this.labels.length;
    if (count === 0) return null;
    const key = keyOf(input);
    if (key === "enter" || key === " ") return this.selected;
    const chosen = clicked(input, "item")?.[0] ?? numberedItem(input, count) ?? count;
    if (chosen < count) return this.selected = chosen;
    // Only the arrows wrap round at the ends.
    this.selected = key === "up" || key === "down"
      ? cycle(this.selected, scrollBy(input), count)
      : clamp(this.selected + scrollBy(input), 0, count - 1);
    return null;
  }

  draw(canvas: Canvas): void {
    const scroll = Scroll.around(this.selected, this.labels.length, canvas.height);
    const rowAt = (y: number): Canvas => canvas.part(0, y, canvas.width, 1);
    scroll.draw(canvas, this.labels, (_label, y) => this.#drawItem(rowAt(y), scroll.first + y));
  }

  /** Draws a short menu side by side, in the middle of one row. It closes up if it must. */
  drawRow(canvas: Canvas): void {
    const isTight = this.rowWidth > canvas.width;
    let x = Math.max(0, canvas.width - this.rowWidth + (isTight ? 3 * this.labels.length : 0)) >> 1;
    this.#texts.forEach((text, index) => {
      const width = textWidth(text) + (isTight ? 5 : 7);
      this.#drawItem(canvas.part(x, 0, width, 1), index, isTight);
      x += width + Number(!isTight);
    });
  }

  #drawItem(row: Canvas, index: number, isTight = false): void {
    const label = this.labels[index];
    const margin = isTight ? "" : " ";
    const room = row.width - ROW_PREFIX_WIDTH + Number(isTight);
    const text = shorten(typeof label === "string" ? label : label(), room - margin.length);
    drawListRow(row, index, index === this.selected, [[padEnd(text, room), {}]], margin);
  }
}

/**
 * Draws the row `index` of a list: a pointer, its number, and `cells`. A selected row is
 * highlighted in place of the cells' own styles. A click on it reports the hotspot `item`.
 */
export function drawListRow(
  row: Canvas,
  index: number,
  isSelected: boolean,
  cells: readonly Cell[],
  margin = " ",
): void {
  const { accent, muted } = row.theme;
  const highlight: Style = { fg: accent, reverse: true, bold: true };
  const prefix = `${margin}${isSelected ? ">" : " "} ${index < 9 ? index + 1 : " "}  `;
  const all: Cell[] = [[prefix, { fg: muted }], ...cells];
  row.spans(0, 0, all.map(([text, style]) => [text, isSelected ? highlight : style]));
  row.hotspot("item", index);
}

/** Returns the index of the item whose number `input` is, if a list of `count` has that item. */
export function numberedItem(input: Input, count: number): number | undefined {
  const key = keyOf(input);
  return /^[1-9]$/.test(key) && Number(key) <= count ? Number(key) - 1 : undefined;
}
