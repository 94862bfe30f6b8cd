import type { Canvas } from "./canvas.ts";
import type { Hint } from "./footer.ts";
import { clicked, type Input, keyOf } from "./input.ts";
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

const TEXT_WIDTH = 72;

interface WrappedText {
  source: readonly string[];
  lines: string[];
  widest: number;
}

function wrapText(source: readonly string[]): WrappedText {
  const lines = source.flatMap((line) => wrap(line, TEXT_WIDTH));
  const widest = lines.reduce((most, line) => Math.max(most, textWidth(line)), 36);
  return { source, lines, widest };
}

/** Makes a page of text that scrolls, with a BACK button. A line that starts `# ` is a heading. */
export function textPage(title: string, text: () => readonly string[]): Page {
  const scroll = new Scroll();
  // The wrapped text is cached for as long as `text` returns the same array.
  let kept: WrappedText | null = null;
  return {
    draw(canvas: Canvas): void {
      const { theme } = canvas;
      const source = text();
      const { lines, widest } = kept = kept?.source === source ? kept : wrapText(source);
      const area = canvas.middle(widest + 6, Math.min(canvas.height, lines.length + 5));
      const inside = area.box(title, { fg: theme.accent });
      const rows = inside.height - 3;
      scroll.fit(lines.length, rows);
      lines.slice(scroll.first, scroll.first + rows).forEach((line, y) => {
        if (!line.startsWith("# ")) inside.text(2, y + 1, line);
        else inside.text(2, y + 1, line.slice(2), { fg: theme.accent, bold: true });
      });
      scroll.drawArrows(inside.part(0, 1, inside.width, rows));
      drawBackButton(inside.part(0, inside.height - 1, inside.width, 1));
    },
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
export function isBack(input: Input): boolean {
  return clicked(input, "back") !== null ||
    ["escape", "enter", " ", "?", "1"].includes(keyOf(input));
}
