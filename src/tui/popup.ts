import { type Canvas, type Size, type Span, spansWidth, type Style } from "./canvas.ts";
import { redacted } from "./look.ts";
import type { Menu } from "./menu.ts";
import { wrapSpans } from "./spans.ts";
import { textWidth, wrap } from "./text.ts";

export interface Popup {
  title: string;
  /** The lines of text, which are centred, and wrapped where they are too long. */
  lines?: readonly Span[];
  minWidth?: number;
  menu?: Menu;
}

const MAX_WIDTH = 78;
const LOW_HEIGHT = 10;
/** A menu that scrolls keeps this many rows. */
const MIN_MENU_ROWS = 4;
const GAP = "   ";

/** Whether an area is so low that a pop-up runs its lines together, and has its menu in one row. */
export function isLow({ height }: Size): boolean {
  return height < LOW_HEIGHT;
}

/** Draws a box in the middle of `canvas`, and returns the part inside it. */
export function drawPopup(canvas: Canvas, popup: Popup): Canvas {
  const { title, menu, minWidth = 0 } = popup;
  const lines = (popup.lines ?? []).map((span): Line => {
    const [text, style] = typeof span === "string" ? [span, {}] : span;
    return [redacted(canvas.look, text), style];
  });
  const inRow = isLow(canvas);
  const menuWidth = (inRow ? menu?.rowWidth : menu?.width) ?? 0;
  const unwrapped = Math.max(minWidth, menuWidth, ...lines.map((line) => spansWidth([line])));
  const margin = canvas.width < MAX_WIDTH && unwrapped + 6 > canvas.width ? 1 : 2;
  const widest = Math.min(canvas.width, MAX_WIDTH) - 2 * margin - 2;
  const items = menu === undefined ? 0 : inRow ? 1 : menu.labels.length;
  const wrapped = lines.flatMap((line) => wrapLine(line, widest));
  const allRows = inRow ? runTogether(wrapped, widest) : wrapped.map((line) => [line]);

  // The blank rows go first, then some of a long menu, and only then the last lines.
  const room = canvas.height - 2;
  const wanted = allRows.length + Math.min(items, MIN_MENU_ROWS);
  const gap = allRows.length > 0 && items > 0 && wanted < room ? 1 : 0;
  const padding = wanted + gap + 2 <= room ? 1 : 0;
  const rows = allRows.slice(0, allRows.length + Math.min(0, room - wanted));
  const menuHeight = Math.min(items, room - 2 * padding - gap - rows.length);
  const width = Math.min(
    widest,
    Math.max(textWidth(title) + 2, minWidth, menuWidth, ...rows.map(spansWidth)),
  );
  const height = rows.length + gap + menuHeight;

  const area = canvas.middle(width + 2 * margin + 2, height + 2 * padding + 2);
  canvas.clearHotspots();
  area.fill(" ", { bg: canvas.theme.panel });
  const inside = area.box(title, { fg: canvas.theme.accent }).part(margin, padding, width, height);
  rows.forEach((row, y) => inside.centre(y, ...row));
  const below = inside.part(0, rows.length + gap, width, menuHeight);
  const listWidth = menu?.isLazy ? width : Math.min(width, Math.max(menuWidth, 24));
  if (inRow) menu?.drawRow(below);
  else menu?.draw(below.middle(listWidth, menuHeight));
  return inside;
}

type Line = readonly [text: string, style: Style];

function wrapLine([text, style]: Line, width: number): Line[] {
  return wrap(text, width).map((line) => [line, style]);
}

/** Joins `lines` into few rows. Blank ones are dropped but for a last, where the caller may draw. */
function runTogether(lines: readonly Line[], width: number): Span[][] {
  const rows = wrapSpans(lines.filter(([text]) => text !== "").map((line) => [line]), GAP, width);
  return lines.at(-1)?.[0] === "" ? [...rows, []] : rows;
}
