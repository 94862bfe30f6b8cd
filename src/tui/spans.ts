/** Lays out lines of styled text that are made of smaller items. */

import { type Canvas, type Span, spansWidth } from "./canvas.ts";

type Items = readonly (readonly Span[])[];

/** Puts `items` on one line, with `gap` between them. */
export function joinSpans(items: Items, gap: Span): Span[] {
  return items.flatMap((item) => [gap, ...item]).slice(1);
}

/** Returns the last of `items` that fit on a line of `width`, and always at least one. */
export function lastThatFit(items: Items, gap: Span, width: number): Items {
  const first = items.findIndex((_, from) =>
    spansWidth(joinSpans(items.slice(from), gap)) <= width
  );
  return items.slice(first);
}

/** Puts as many of `items` on each line as fit in `width`, as words are wrapped. */
export function wrapSpans(items: Items, gap: Span, width: number): Span[][] {
  const lines: Span[][] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && spansWidth([...last, gap, ...item]) <= width) last.push(gap, ...item);
    else lines.push([...item]);
  }
  return lines;
}

/** Centres `items` on `row`, as hotspots called `name`. An empty item takes no room. */
export function drawHotspotRow(row: Canvas, items: Items, gap: number, name: string): void {
  const gaps = items.filter((spans) => spans.length > 0).length - 1;
  let x = (row.width - spansWidth(items.flat()) - gap * gaps) >> 1;
  items.forEach((spans, index) => {
    if (spans.length === 0) return;
    row.part(x, 0, spansWidth(spans), 1).hotspot(name, index);
    x = row.spans(x, 0, spans) + gap;
  });
}
