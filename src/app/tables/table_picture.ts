import { counted } from "../../core/wording.ts";
import { BANNER_HEIGHT, drawBanner } from "../../tui/banner.ts";
import type { Canvas, Span } from "../../tui/canvas.ts";
import { hasPixels, redacted } from "../../tui/look.ts";
import type { Menu } from "../../tui/menu.ts";
import { drawSprite } from "../../tui/pixels.ts";
import { shorten } from "../../tui/text.ts";
import { drawKeyRow, type KeyEntry } from "../menus/shortcuts.ts";
import { drawHeadingStrip } from "../menus/top_strip.ts";
import { MIN_SIZE } from "../shell/stage.ts";
import { drawCode } from "./lobby_picture.ts";
import type { Table } from "./table.ts";
import type { Visitor } from "./visitor.ts";

const CARD = { width: 20, height: 4, duelWidth: 28 };
const MENU = { width: 28, height: 5 };
/** The rows from the top of the title to the settings. */
const HEIGHT = 21;

interface TablePicture {
  menu: Menu;
  dials: readonly KeyEntry[];
  status: string;
  /** Unless it is empty, it is shown in place of `status`. */
  warning: string;
}

/** Draws the seats as cards, and under them the menu of `viewer`. */
export function drawTable(
  canvas: Canvas,
  table: Table,
  viewer: Visitor,
  { menu, dials, status, warning }: TablePicture,
): void {
  const { theme } = canvas;
  const area = drawTableTitle(canvas, table);
  drawCode(canvas, viewer);
  const cards = area.part(0, 0, area.width, 2 * CARD.height);
  drawCards(cards, table, viewer);
  menu.draw(area.part(0, cards.height, area.width, MENU.height).middle(MENU.width, MENU.height));
  const line = shorten(redacted(canvas.look, warning) || status, area.width);
  area.centre(area.height - 2, [line, { fg: warning === "" ? theme.info : theme.warning }]);
  drawKeyRow(area.part(0, area.height - 1, area.width, 1), dials, "dial");
}

/** Draws the strip and the game's title, and returns the room under them. */
export function drawTableTitle(canvas: Canvas, { game, title, watchers }: Table): Canvas {
  const names = watchers.map(({ name }) => name);
  const who = names.length > 3 ? counted(names.length, "guest") : names.join(", ");
  drawHeadingStrip(
    canvas,
    `${shorten(title, 24)} TABLE`,
    names.length === 0 ? "" : `${who} watching`,
  );
  const area = canvas.part(0, 1, canvas.width, canvas.height - 1).middle(MIN_SIZE.width, HEIGHT);
  drawBanner(area.part(0, 0, area.width, BANNER_HEIGHT), game.ui.title, ...game.ui.titleColours);
  return area.part(0, BANNER_HEIGHT + 1, area.width, HEIGHT - BANNER_HEIGHT - 1);
}

/** Draws the cards in two rows, between the game's emblems if there is room for those. */
function drawCards(canvas: Canvas, table: Table, viewer: Visitor): void {
  const { seats } = table.seating;
  const columns = Math.ceil(seats.length / 2);
  const width = columns === 1 ? CARD.duelWidth : Math.min(CARD.width, canvas.width / columns | 0);
  const side = (canvas.width - columns * width) >> 1;
  for (const seat of seats.keys()) {
    const row = Math.floor(seat / columns);
    const inRow = Math.min(columns, seats.length - row * columns);
    const x = ((canvas.width - inRow * width) >> 1) + seat % columns * width;
    drawCard(canvas.part(x, row * CARD.height, width, CARD.height), table, seat, viewer);
  }
  const { emblem } = table.game.ui;
  if (!hasPixels(canvas.look) || side < emblem.rows[0].length) return;
  drawSprite(canvas.part(0, 0, side, canvas.height), emblem, 1, false);
  drawSprite(canvas.part(canvas.width - side, 0, side, canvas.height), emblem, 1, true);
}

function drawCard(canvas: Canvas, table: Table, seat: number, viewer: Visitor): void {
  const { accent, border, muted, info, warning } = canvas.theme;
  const sitter = table.seating.seats[seat];
  const isViewer = table.seating.seatOf(viewer.name) === seat;
  const edge = sitter === null ? border : sitter.isReady ? accent : info;
  const inside = canvas.box(`SEAT ${seat + 1}${isViewer ? ": YOU" : ""}`, { fg: edge });
  if (sitter === null) return inside.centre(0, ["open", { fg: muted }]);
  const state: Span = sitter.kind === "bot"
    ? ["a bot", { fg: muted }]
    : !table.hasMember(sitter.name)
    ? [table.challenge?.rival.name === sitter.name ? "challenged" : "not here", { fg: warning }]
    : sitter.isReady
    ? ["READY", { fg: accent, bold: true }]
    : ["not ready", { fg: muted }];
  const wins = table.winsOf(seat);
  inside.centre(0, [table.names[seat]!, { bold: true }]);
  inside.centre(1, state, [wins > 0 ? `  ${counted(wins, "win")}` : "", { fg: warning }]);
}
