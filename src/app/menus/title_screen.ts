import type { Game } from "../../games/game.ts";
import { listedGames } from "../../games/mod.ts";
import { BANNER_HEIGHT, drawBanner } from "../../tui/banner.ts";
import { type Canvas, type Size, type Span, spansWidth } from "../../tui/canvas.ts";
import { hasPixels } from "../../tui/look.ts";
import type { Menu } from "../../tui/menu.ts";
import { clamp } from "../../tui/numbers.ts";
import { drawSprite } from "../../tui/pixels.ts";
import { shorten } from "../../tui/text.ts";

const MENU_WIDTH = 28;
const MENU_HEIGHT = 6;
const HEADING_WIDTH = 60;
const NAME = " BOTCADE ";

/** A key on a main menu, what it does, and how that stands now. */
export interface KeyEntry {
  keys: readonly string[];
  label: string;
  value: string;
  /** The key works but is not drawn, because an item of the menu does the same. */
  isHidden?: boolean;
}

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
  drawEntries(rowAt(2), screen.playKeys, "play key");
  rowAt(3).centre(0, [screen.warningFor(canvas), { fg: warning }]);
  drawEntries(rowAt(4), screen.otherKeys, "other key");
}

/** The strip and the title alone. Returns the room under them, for a pop-up that the menu opened. */
export function drawTitleOnly(canvas: Canvas, game: Game): Canvas {
  drawStrip(canvas.part(0, 0, canvas.width, 1), game);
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

/** Draws `entries` in a row, each with its keys. One that has no keys only shows its value. */
export function drawEntries(row: Canvas, entries: readonly KeyEntry[], name: string): void {
  const { accent, muted } = row.theme;
  const spans = entries.map(({ keys, label, value, isHidden }): Span[] =>
    isHidden ? [] : [
      [keys.length === 0 ? "" : `[${keys.join("/").toUpperCase()}] `, { fg: accent }],
      [label, { fg: muted }],
      [value === "" ? "" : ` ${value}`, { bold: true }],
    ]
  );
  const gap = clamp(Math.floor((row.width - spansWidth(spans.flat())) / spans.length), 1, 3);
  drawRow(row, spans, gap, name);
}

/** The top row of a screen that is no game's menu: `heading` in the middle, `aside` on the right. */
export function drawNameStrip(canvas: Canvas, heading: string, aside: string): void {
  const { accent, muted } = canvas.theme;
  const row = canvas.part(0, 0, canvas.width, 1);
  drawName(row);
  row.centre(0, [heading, { fg: accent, bold: true }]);
  row.right(0, [`${shorten(aside, ((row.width - heading.length) >> 1) - 3)} `, { fg: muted }]);
}

function drawName(row: Canvas): void {
  row.fill(" ", { bg: row.theme.panel });
  row.text(0, 0, NAME, { fg: row.theme.accent, reverse: true, bold: true });
}

/** Shows as many games round the current one as fit, with an arrow on a side that has more. */
function drawStrip(row: Canvas, current: Game): void {
  const { accent, muted } = row.theme;
  drawName(row);
  const games = listedGames();
  const at = games.findIndex(({ id }) => id === current.id);
  const tabsWith = (pad: string): Span[][] =>
    games.map(({ title }, index) => [
      index === at
        ? [`[${pad}${title}${pad}]`, { fg: accent, bold: true }]
        : [` ${pad}${title}${pad} `, { fg: muted }],
    ]);
  // The tabs stay in the middle of the window where that leaves room for the name.
  if (spansWidth(tabsWith(" ").flat()) + games.length + 2 * NAME.length <= row.width) {
    return drawRow(row, tabsWith(" "), 1, "game");
  }
  const room = row.part(NAME.length, 0, row.width - NAME.length, 1);
  const tabsFrom = (first: number, last: number): Span[][] =>
    tabsWith("").map((tab, index) => {
      if (index >= first && index <= last) return tab;
      const arrow = index === first - 1 ? " ← " : index === last + 1 ? " → " : null;
      return arrow === null ? [] : [[arrow, { fg: accent }]];
    });
  const fits = (first: number, last: number): boolean =>
    spansWidth(tabsFrom(first, last).flat()) <= room.width;
  // The strip moves only as far as it must to show the current game and the next.
  let [first, last] = [0, Math.min(at + 1, games.length - 1)];
  while (first < at && !fits(first, last)) first++;
  if (!fits(first, last)) last = at;
  while (last < games.length - 1 && (fits(first, last + 1) || fits(first, games.length - 1))) {
    last++;
  }
  drawRow(room, tabsFrom(first, last), 0, "game");
}

/** Centres `entries` side by side, each a hotspot. An empty one takes no room. */
function drawRow(row: Canvas, entries: readonly Span[][], gap: number, name: string): void {
  const gaps = entries.filter((spans) => spans.length > 0).length - 1;
  let x = (row.width - spansWidth(entries.flat()) - gap * gaps) >> 1;
  entries.forEach((spans, index) => {
    if (spans.length === 0) return;
    row.part(x, 0, spansWidth(spans), 1).hotspot(name, index);
    x = row.spans(x, 0, spans) + gap;
  });
}
