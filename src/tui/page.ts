import { type Canvas, type Span, spansWidth } from "./canvas.ts";
import type { Hint } from "./footer.ts";
import { clicked, type Input, keyOf } from "./input.ts";
import type { Theme } from "./look.ts";
import { Scroll } from "./scroll.ts";
import { textWidth, wrap } from "./text.ts";

/** A screen of its own that is shown until it closes. `now` is the ms since it opened. */
export interface Page {
  /** Draws the page on `canvas`, which is the whole window but for the footer. */
  draw(canvas: Canvas, now: number): void;
  hints(): readonly Hint[];
  /** Handles a key or a click. `input` is null when the time from `wakeAt` has come. */
  handle(input: Input | null, now: number): "close" | void;
  /** Returns when the page next changes by itself, or null if only input changes it. */
  wakeAt?(now: number): number | null;
}

/** Text is wrapped at the widest, and a box of short lines is padded to the narrowest. */
const TEXT_WIDTH = { narrowest: 36, widest: 72 };

/** Makes a page of text that scrolls, with a BACK button. A line that starts `# ` is a heading. */
export function textPage(title: string, text: readonly string[]): Page {
  const lines = text.flatMap((line) => wrap(line, TEXT_WIDTH.widest));
  const width = lines.reduce((most, line) => Math.max(most, textWidth(line)), TEXT_WIDTH.narrowest);
  return boxPage(
    title,
    lines,
    width,
    (
      line,
      { accent },
    ) => [line.startsWith("# ") ? [line.slice(2), { fg: accent, bold: true }] : line],
  );
}

/** Makes a page of styled rows that scrolls, with a BACK button. */
export function rowsPage(title: string, rows: readonly Span[][]): Page {
  const width = rows.reduce((most, row) => Math.max(most, spansWidth(row)), 0);
  return boxPage(title, rows, width, (row) => row);
}

function boxPage<Row>(
  title: string,
  rows: readonly Row[],
  width: number,
  spansOf: (row: Row, theme: Theme) => Span[],
): Page {
  return scrollingPage((canvas, scroll) => {
    const area = canvas.middle(width + 6, Math.min(canvas.height, rows.length + 5));
    const inside = area.box(title, { fg: canvas.theme.accent });
    const list = inside.part(2, 1, inside.width - 2, inside.height - 3);
    scroll.draw(list, rows, (row, y) => list.spans(0, y, spansOf(row, canvas.theme)));
    drawBackButton(inside.part(0, inside.height - 1, inside.width, 1));
  });
}

/** Makes a page that can only be read. Its keys close it, or move the `scroll` that `draw` gets. */
export function scrollingPage(draw: (canvas: Canvas, scroll: Scroll, now: number) => void): Page {
  const scroll = new Scroll();
  return {
    draw: (canvas, now) => draw(canvas, scroll, now),
    hints: () => [...scroll.hints, ["Esc", "back"]],
    handle(input: Input | null): "close" | void {
      if (input === null) return;
      if (isBack(input)) return "close";
      scroll.handle(input);
    },
  };
}

/** Draws BACK in the middle of `row`, in the style of a selected menu item. */
export function drawBackButton(row: Canvas): void {
  const back = row.middle(10, 1);
  back.text(0, 0, "  > BACK  ", { fg: row.theme.accent, reverse: true, bold: true });
  back.hotspot("back");
}

/** Whether `input` closes a page whose only button is BACK. */
function isBack(input: Input): boolean {
  return clicked(input, "back") !== null ||
    ["escape", "enter", " ", "?", "1"].includes(keyOf(input));
}
