import type { Game } from "../../games/game.ts";
import { BANNER_HEIGHT, drawBanner } from "../../tui/banner.ts";
import type { Canvas, Size, Span } from "../../tui/canvas.ts";
import { hasPixels } from "../../tui/look.ts";
import type { Menu } from "../../tui/menu.ts";
import { drawSprite } from "../../tui/pixels.ts";
import { shorten } from "../../tui/text.ts";
import { drawKeyRow, type KeyEntry } from "./shortcuts.ts";
import { drawGameTabs } from "./top_strip.ts";

const MENU_WIDTH = 28;
const MENU_HEIGHT = 6;
const HEADING_WIDTH = 60;

export interface TitleScreen {
  game: Game;
  menu: Menu;
  /** The best score, and the heading of the ranking that it tops. */
  best: { score: number; heading: string } | null;
  playKeys: readonly KeyEntry[];
  otherKeys: readonly KeyEntry[];
  warningFor(window: Size): string;
}

/** A game's main menu, under the strip of all games. */
export function drawTitleScreen(canvas: Canvas, screen: TitleScreen): void {
  const { game, menu, best } = screen;
  const { muted, text, warning } = canvas.theme;
  drawTitleOnly(canvas, game);
  const { area, scale } = titleArea(canvas);
  let y = BANNER_HEIGHT * scale;
  if (best === null) area.centre(y + 1, [game.ui.tagline, { fg: muted }]);
  else {
    const heading: Span = [`  ${shorten(best.heading, HEADING_WIDTH)}`, { fg: muted }];
    area.centre(y + 1, [`BEST ${best.score}`, { fg: warning, bold: true }], heading);
  }
  const band = area.part(0, y + 2, area.width, MENU_HEIGHT * scale + 2);
  menu.draw(band.middle(MENU_WIDTH, menu.labels.length));
  if (hasPixels(canvas.look)) {
    const side = (band.width - MENU_WIDTH) >> 1;
    drawSprite(band.part(0, 0, side, band.height), game.ui.emblem, scale, false);
    drawSprite(band.part(band.width - side, 0, side, band.height), game.ui.emblem, scale, true);
  }
  y += band.height + 2;
  area.centre(y, [game.ui.menu[menu.selected].about, { fg: text }]);
  const rowAt = (offset: number): Canvas => area.part(0, y + offset, area.width, 1);
  drawKeyRow(rowAt(2), screen.playKeys, "play key");
  rowAt(3).centre(0, [screen.warningFor(canvas), { fg: warning }]);
  drawKeyRow(rowAt(4), screen.otherKeys, "other key");
}

/** The strip and the title alone. Returns the room under them, for a pop-up that the menu opened. */
export function drawTitleOnly(canvas: Canvas, game: Game): Canvas {
  drawGameTabs(canvas.part(0, 0, canvas.width, 1), game);
  const { area, scale, top } = titleArea(canvas);
  drawBanner(
    area.part(0, 0, area.width, BANNER_HEIGHT * scale),
    game.ui.title,
    ...game.ui.titleColours,
  );
  const under = top + BANNER_HEIGHT * scale + 1;
  return canvas.part(0, under, canvas.width, Math.min(canvas.height - 1 - under, 23));
}

function titleArea(canvas: Canvas): { area: Canvas; scale: number; top: number } {
  const scale = canvas.width >= 140 && canvas.height >= 40 ? 2 : 1;
  const [width, height] = [Math.min(canvas.width, 80 * scale), 9 + 11 * scale];
  const top = (canvas.height - height) >> 1;
  return { area: canvas.part((canvas.width - width) >> 1, top, width, height), scale, top };
}
