import type { Settings } from "../../core/settings.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/mod.ts";
import { shownDials } from "../../games/ui.ts";
import { BANNER_HEIGHT, drawBanner } from "../../tui/banner.ts";
import { type Canvas, type Span, spansWidth } from "../../tui/canvas.ts";
import { hasPixels } from "../../tui/look.ts";
import type { Menu } from "../../tui/menu.ts";
import { drawSprite } from "../../tui/pixels.ts";

const MENU_WIDTH = 28;
const MENU_HEIGHT = 6;

/** A game's main menu, under the strip of all games. */
export function drawTitleScreen(canvas: Canvas, game: Game, menu: Menu, settings: Settings): void {
  const { muted, text, accent } = canvas.theme;
  drawTitleOnly(canvas, game);
  const { area, scale } = titleArea(canvas);
  let y = BANNER_HEIGHT * scale;
  area.centre(y + 1, [game.ui.tagline, { fg: muted }]);
  const band = area.part(0, y + 2, area.width, MENU_HEIGHT * scale + 2);
  menu.draw(band.middle(MENU_WIDTH, menu.labels.length));
  if (hasPixels(canvas.look)) {
    const side = (band.width - MENU_WIDTH) >> 1;
    drawSprite(band.part(0, 0, side, band.height), game.ui.emblem, scale, false);
    drawSprite(band.part(band.width - side, 0, side, band.height), game.ui.emblem, scale, true);
  }
  y += band.height + 2;
  area.centre(y, [game.ui.menu[menu.selected].about, { fg: text }]);
  const dials = shownDials(game.ui, settings).map(({ keys, label, option, show }): Span[] => [
    [`[${keys.join("/").toUpperCase()}] `, { fg: accent }],
    [`${label} `, { fg: muted }],
    [show?.(settings) ?? settings[option], { bold: true }],
  ]);
  drawRow(area.part(0, y + 2, area.width, 1), dials, 3, "dial");
}

/** The strip and the title alone. Returns the room under them, for a pop-up that the menu opened. */
export function drawTitleOnly(canvas: Canvas, game: Game): Canvas {
  drawStrip(canvas.part(0, 0, canvas.width, 1), game);
  const { area, scale } = titleArea(canvas);
  drawBanner(
    area.part(0, 0, area.width, BANNER_HEIGHT * scale),
    game.ui.title,
    ...game.ui.titleColours,
  );
  const top = ((canvas.height - area.height) >> 1) + BANNER_HEIGHT * scale + 1;
  return canvas.part(0, top, canvas.width, Math.min(canvas.height - top, 24));
}

function titleArea(canvas: Canvas): { area: Canvas; scale: number } {
  const scale = canvas.width >= 140 && canvas.height >= 40 ? 2 : 1;
  return { area: canvas.middle(Math.min(canvas.width, 80 * scale), 7 + 12 * scale), scale };
}

function drawStrip(row: Canvas, current: Game): void {
  const { panel, accent, muted } = row.theme;
  row.fill(" ", { bg: panel });
  const tabs = GAMES.map((game): Span[] => [
    game === current
      ? [`[ ${game.ui.title} ]`, { fg: accent, bold: true }]
      : [`  ${game.ui.title}  `, { fg: muted }],
  ]);
  drawRow(row, tabs, 1, "game");
}

/** Centres `entries` side by side, each a hotspot. */
function drawRow(row: Canvas, entries: readonly Span[][], gap: number, name: string): void {
  let x = (row.width - spansWidth(entries.flat()) - gap * (entries.length - 1)) >> 1;
  entries.forEach((spans, index) => {
    row.part(x, 0, spansWidth(spans), 1).hotspot(name, index);
    x = row.spans(x, 0, spans) + gap;
  });
}
