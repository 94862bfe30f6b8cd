/** The viewer's timeline, and the review's graph along it. A click on either seeks. */

import type { Playback } from "../../engine/playback.ts";
import { columnOf, graphOf } from "../../review/graph.ts";
import { highlights, type SeatReview } from "../../review/moments.ts";
import type { Canvas } from "../../tui/canvas.ts";
import type { Colour } from "../../tui/colour.ts";
import type { Theme } from "../../tui/look.ts";

/** A bar's top, from the lowest to a full row. */
const BARS = { unicode: "▁▂▃▄▅▆▇█", ascii: "__..::##" };

export function drawTimeline(row: Canvas, playback: Playback): void {
  const { theme, width } = row;
  const here = columnOf(playback.state.steps, playback, width);
  for (let x = 0; x < width; x++) {
    row.put(x, 0, x === here ? "●" : "─", { fg: x <= here ? theme.accent : theme.border });
  }
  addSeeking(row, playback);
}

/** Draws the graph over a timeline. In a single row, the graph is the timeline. */
export function drawGraph(canvas: Canvas, playback: Playback, review: SeatReview): void {
  const { theme, width, height, look } = canvas;
  const foot = canvas.part(0, height - 1, width, 1);
  const rows = Math.max(1, height - 1);
  const bars = look.ascii ? BARS.ascii : BARS.unicode;
  drawTimeline(foot, playback);
  graphOf(review, playback, width).forEach((value, x) => {
    if (value === null) return;
    const level = Math.max(1, Math.round(value * rows * bars.length));
    for (let row = 0; row * bars.length < level; row++) {
      const glyph = bars[Math.min(bars.length, level - row * bars.length) - 1];
      canvas.put(x, rows - 1 - row, glyph, { fg: colourOf(value, theme) });
    }
  });
  addSeeking(canvas, playback);
  const { steps } = playback.state;
  foot.put(columnOf(steps, playback, width), 0, "●", { fg: theme.text, bold: true });
  // The worst is drawn last, since moments may share a column.
  for (const [rank, { step }] of [...highlights(review).entries()].reverse()) {
    const place = foot.part(columnOf(step, playback, width), 0, 1, 1);
    const fg = step === steps ? theme.text : theme.danger;
    place.put(0, 0, `${rank + 1}`, { fg, bold: true, reverse: true });
    place.hotspot("moment", rank);
  }
}

function colourOf(value: number, theme: Theme): Colour {
  return value < 0.2 ? theme.danger : value < 0.4 ? theme.warning : theme.accent;
}

function addSeeking(canvas: Canvas, { length }: Playback): void {
  for (let x = 0; x < canvas.width; x++) {
    canvas.part(x, 0, 1, canvas.height).hotspot("seek", length * x / (canvas.width - 1));
  }
}
