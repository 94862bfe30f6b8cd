import { BANNER_HEIGHT, drawBanner } from "../../tui/banner.ts";
import type { Canvas } from "../../tui/canvas.ts";
import { drawListRow, ROW_PREFIX_WIDTH } from "../../tui/menu.ts";
import { clamp } from "../../tui/numbers.ts";
import { Scroll } from "../../tui/scroll.ts";
import { padEnd, padStart, shorten, textWidth } from "../../tui/text.ts";
import { drawHeadingStrip } from "../menus/top_strip.ts";
import type { Lobby } from "./lobby.ts";
import type { LobbyRow } from "./lobby_rows.ts";
import type { Visitor } from "./visitor.ts";

const LARGEST = { width: 104, height: 32 };
const PEOPLE_WIDTH = 24;
const COLUMNS = { title: 13, longestTitle: 20, state: 10 };
/** The talk gets the rows that the tables can spare, within these bounds. */
const TALK_ROWS = { fewest: 4, most: 8 };
const TABLES_HEIGHT = 14;

/** A backdrop of the strip and the title, which leaves the room under them. */
export function drawLobbyTitle(visitor: Visitor): (canvas: Canvas) => Canvas {
  return (canvas) => {
    const { info, accent } = canvas.theme;
    drawHeadingStrip(canvas, "LOBBY", visitor.name);
    drawCode(canvas, visitor);
    const room = canvas.part(0, 2, canvas.width, canvas.height - 3);
    const area = room.middle(
      Math.min(room.width, LARGEST.width),
      Math.min(room.height, LARGEST.height),
    );
    drawBanner(area.part(0, 0, area.width, BANNER_HEIGHT), "LOBBY", info, accent);
    return area.part(0, BANNER_HEIGHT + 1, area.width, area.height - BANNER_HEIGHT - 1);
  };
}

/** Tells a new guest without a key their code, on the row under the strip. */
export function drawCode(canvas: Canvas, { newCode }: Visitor): void {
  if (newCode === undefined) return;
  const code = [newCode, { fg: canvas.theme.warning, bold: true }] as const;
  canvas.centre(1, "To come back under this name, keep this code: ", code);
}

export function drawLobby(
  canvas: Canvas,
  lobby: Lobby,
  viewer: Visitor,
  rows: readonly LobbyRow[],
  selected: number,
): void {
  const { muted, info } = canvas.theme;
  const area = drawLobbyTitle(viewer)(canvas);
  const talkRows = clamp(area.height - TABLES_HEIGHT, TALK_ROWS.fewest, TALK_ROWS.most);
  const [width, height] = [area.width - PEOPLE_WIDTH, area.height - talkRows - 1];
  drawRows(area.part(0, 0, width, height).box("TABLES"), rows, selected);
  const people = area.part(width, 0, PEOPLE_WIDTH, height).box(`${lobby.visitors.length} HERE`);
  drawPeople(people, lobby, viewer);
  area.centre(height, shorten(rows[selected].about, area.width));
  lobby.talk.lines.slice(-talkRows).forEach(({ text, isSaid }, y) =>
    area.text(1, height + 1 + y, text, isSaid ? { fg: info, bold: true } : { fg: muted })
  );
}

function drawRows(canvas: Canvas, rows: readonly LobbyRow[], selected: number): void {
  const { muted } = canvas.theme;
  const { first, hasMoreBelow } = Scroll.around(selected, rows.length, canvas.height);
  rows.slice(first, first + canvas.height).forEach((row, y) =>
    drawRow(canvas.part(0, y, canvas.width, 1), row, first + y, first + y === selected)
  );
  if (hasMoreBelow) canvas.right(canvas.height - 1, ["▼", { fg: muted }]);
  if (rows.every(({ game }) => game === undefined)) {
    const y = (canvas.height + rows.length) >> 1;
    canvas.centre(y, ["No table is open yet.", { fg: muted }]);
  }
}

function drawRow(canvas: Canvas, row: LobbyRow, index: number, isSelected: boolean): void {
  const { muted, warning } = canvas.theme;
  const { game, title, players = "", state = "", isInviting } = row;
  const heading = padEnd(`${shorten(title, COLUMNS.longestTitle)} `, COLUMNS.title);
  const room = canvas.width - ROW_PREFIX_WIDTH - textWidth(heading) - COLUMNS.state - 1;
  drawListRow(canvas, index, isSelected, [
    [heading, { fg: game?.ui.titleColours[1], bold: game !== undefined }],
    [padEnd(shorten(players, room), room), {}],
    [`${padStart(state, COLUMNS.state)} `, { fg: isInviting ? warning : muted }],
  ]);
}

function drawPeople(canvas: Canvas, lobby: Lobby, viewer: Visitor): void {
  const { accent, muted } = canvas.theme;
  const all = [viewer, ...lobby.visitors.filter((other) => other !== viewer)];
  const shown = all.length > canvas.height ? all.slice(0, canvas.height - 1) : all;
  shown.forEach((visitor, y) => {
    const doing = visitor === viewer ? "you" : lobby.activityOf(visitor);
    const name = shorten(visitor.name, canvas.width - doing.length - 3);
    canvas.text(1, y, name, visitor === viewer ? { fg: accent, bold: true } : {});
    canvas.right(y, [`${doing} `, { fg: muted }]);
  });
  if (shown === all) return;
  canvas.text(1, shown.length, `and ${all.length - shown.length} more`, { fg: muted });
}
