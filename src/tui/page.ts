import type { Canvas } from "./canvas.ts";
import type { Hint } from "./footer.ts";
import { clicked, type Input, keyOf } from "./input.ts";
import { clamp, scrollBy } from "./menu.ts";
import { textWidth, wrap } from "./text.ts";

/** A screen of its own that is shown until it closes. `now` is the ms since it opened. */
export interface Page {
  /** `canvas` is all but the footer. */
  draw(canvas: Canvas, now: number): void;
  hints(): readonly Hint[];
  /** `input` is null when the time from `wakeAt` has come. */
  handle(input: Input | null, now: number): "close" | void;
  /** When the page next changes by itself. Absent or null: only input changes it. */
  wakeAt?(now: number): number | null;
}

const TEXT_WIDTH = 72;

interface Layout {
  source: readonly string[];
  lines: string[];
  widest: number;
}

function layOut(source: readonly string[]): Layout {
  const lines = source.flatMap((line) => wrap(line, TEXT_WIDTH));
  const widest = lines.reduce((most, line) => Math.max(most, textWidth(line)), 36);
  return { source, lines, widest };
}

/** A title over text that scrolls, with BACK under it. A line that starts with `# ` is a heading. */
export function textPage(title: string, text: () => readonly string[]): Page {
  let first = 0;
  let hidden = 0;
  // A long page is laid out once, as long as `text` gives the same array.
  let kept: Layout | null = null;
  return {
    draw(canvas: Canvas): void {
      const { theme } = canvas;
      const source = text();
      const { lines, widest } = kept = kept?.source === source ? kept : layOut(source);
      const area = canvas.middle(widest + 6, Math.min(canvas.height, lines.length + 5));
      const inside = area.box(title, { fg: theme.accent });
      const rows = inside.height - 3;
      hidden = Math.max(0, lines.length - rows);
      first = Math.min(first, hidden);
      lines.slice(first, first + rows).forEach((line, y) => {
        if (!line.startsWith("# ")) inside.text(2, y + 1, line);
        else inside.text(2, y + 1, line.slice(2), { fg: theme.accent, bold: true });
      });
      if (first > 0) inside.right(1, ["▲", { fg: theme.muted }]);
      if (first < hidden) inside.right(rows, ["▼", { fg: theme.muted }]);
      const back = inside.part(0, inside.height - 1, inside.width, 1).middle(10, 1);
      back.text(0, 0, "  > BACK  ", { fg: theme.accent, reverse: true, bold: true });
      back.hotspot("back");
    },
    hints: () => [...(hidden > 0 ? [["↑↓", "scroll"] as const] : []), ["Esc", "back"]],
    handle(input: Input | null): "close" | void {
      if (input === null) return;
      if (clicked(input, "back") || ["escape", "enter", " ", "?", "1"].includes(keyOf(input))) {
        return "close";
      }
      first = clamp(first + scrollBy(input), 0, hidden);
    },
  };
}
