import type { LogLine } from "../../engine/log.ts";
import type { Canvas } from "../../tui/canvas.ts";
import { redacted } from "../../tui/look.ts";
import { wrap } from "../../tui/text.ts";

/** The narrowest panel that is worth showing beside a game. */
export const LOG_PANEL_WIDTH = 24;

/** Draws the last of `lines` that a bot had printed by `step`. A bot may be steps ahead. */
export function drawLogPanel(
  canvas: Canvas,
  lines: readonly LogLine[],
  step: number,
  names: readonly string[],
): void {
  const { muted, text: current, background } = canvas.theme;
  canvas.fill(" ", { bg: background });
  const inside = canvas.box("LOG");
  const shown = lines.filter((line) => line.step <= step).slice(-inside.height);
  const severalSpeak = new Set(lines.map(({ seat }) => seat)).size > 1;
  const textOf = ({ step, seat, text }: LogLine): string =>
    `${step} ${severalSpeak ? `${names[seat]}: ` : ""}${redacted(canvas.look, text)}`;
  const rows = shown.flatMap((line) =>
    wrap(textOf(line), inside.width)
      .map((row) => ({ row, fg: line.step === shown.at(-1)!.step ? current : muted }))
  );
  rows.slice(-inside.height).forEach(({ row, fg }, y) => inside.text(0, y, row, { fg }));
}
