import type { LogLine } from "../../engine/log_book.ts";
import type { ScreenFrame } from "../../games/screen.ts";
import { type Canvas, fits } from "../../tui/canvas.ts";
import { redacted } from "../../tui/look.ts";
import { shorten } from "../../tui/text.ts";
import { drawLogPanel, LOG_PANEL_WIDTH } from "./log_panel.ts";

/** What the arcade adds to a game's own picture. */
export interface Overlay {
  log: readonly LogLine[];
  /** The log shows by itself where there is room beside the game, and over it only on request. */
  logToggled: boolean;
  notice: string;
}

/** Draws one frame of play or of a replay. Returns the game's own part, or null if it has no room. */
export function renderFrame(
  canvas: Canvas,
  frame: ScreenFrame,
  { log, logToggled, notice }: Overlay,
): Canvas | null {
  const { width, height, theme } = canvas;
  const needs = frame.needs(canvas.look);
  if (!fits(needs, canvas)) return null;
  const spare = width - needs.width - 2;
  const isBeside = spare >= LOG_PANEL_WIDTH;
  const showsLog = log.length > 0 && isBeside !== logToggled;
  const logWidth = Math.min(isBeside ? spare : Infinity, Math.max(36, Math.floor(width / 3)));
  const area = canvas.part(0, 0, showsLog && isBeside ? width - logWidth : width, height);
  frame.draw(area);
  if (showsLog) {
    const names = frame.context.seats.map(({ name }) => name);
    drawLogPanel(canvas.part(width - logWidth, 0, logWidth, height), log, frame.step, names);
  }
  if (notice !== "") {
    const row = area.part(0, height - 1, area.width, 1);
    row.fill(" ", { bg: theme.background });
    row.centre(0, [shorten(redacted(canvas.look, notice), row.width), {
      fg: theme.warning,
      bold: true,
    }]);
  }
  return area;
}
