import { counted } from "../../../core/wording.ts";
import type { Canvas } from "../../../tui/canvas.ts";
import { THEME } from "../../../tui/look.ts";
import { clamp } from "../../../tui/numbers.ts";
import { textWidth } from "../../../tui/text.ts";
import type { Legend } from "../../screen.ts";
import { SHOTS_KEPT } from "../rules/constants.ts";
import { levelsWon } from "../rules/standing.ts";
import type { BattlefieldView, Shot } from "../rules/types.ts";
import { shotLine } from "./captions.ts";
import { drawBotMarks, drawField, type FieldGeometry, layOut } from "./field.ts";
import { drawHeader, HEADER_HEIGHT } from "./header.ts";
import { drawLevelCard } from "./level_card.ts";
import type { Picture } from "./picture.ts";
import { drawPrompt, drawStatus } from "./prompt.ts";
import { levelLines, warLines } from "./reports.ts";
import { beforeImpact, drawShot, type MovingShot, movingShot } from "./shot_effect.ts";

const LEAST_LOG_ROWS = 2;
/** The prompt and the status line take this many rows. */
const BOTTOM_ROWS = 2;
const WAR_TABLE_ROWS = 4;
const NARROWEST = 80;

export function drawPicture(whole: Canvas, picture: Picture): void {
  const { view, context, card } = picture;
  // The other side may open the next level while the card is still being read.
  const isCovered = card !== null && view.shots.length > 0;
  const moving = isCovered ? null : movingShot(whole, context.events);
  if (view.toMove === null && moving === null) return drawEndedWar(whole, picture);
  // The step that ends a level begins the next, so its last shot is played out on the old field.
  const isBetweenLevels = card !== null || (moving !== null && moving.shot.level < view.level);
  const shown = isBetweenLevels ? lastView(picture) : view;
  const spareRows = whole.height - HEADER_HEIGHT - BOTTOM_ROWS;
  const geometry = layOut({ width: whole.width, height: spareRows - LEAST_LOG_ROWS }, shown);
  const canvas = whole.middle(Math.max(NARROWEST, geometry.width), whole.height);
  const showsCard = card !== null && moving === null;
  const logRows = showsCard
    ? 1
    : clamp(spareRows - geometry.height - 1, LEAST_LOG_ROWS, SHOTS_KEPT);
  const middle = canvas.part(0, HEADER_HEIGHT, canvas.width, spareRows - logRows);
  const current = beforeImpact(shown, moving);
  drawHeader(
    whole,
    canvas.width,
    current === shown ? picture : { ...picture, view: current },
    current,
  );
  if (showsCard) drawLevelCard(middle, view, namesOf(picture), card);
  else {
    // The last shot of a level is shown on its field, when the marks are already for the next.
    const stale = isBetweenLevels && { draft: {}, context: { ...context, marks: undefined } };
    drawArmies(middle, geometry, { ...picture, view: current, ...stale }, moving);
    drawStatus(canvas.part(0, canvas.height - 1, canvas.width, 1), shown, picture.appearance);
  }
  const log = canvas.part(1, HEADER_HEIGHT + middle.height, canvas.width - 1, logRows);
  drawLog(log, current.shots, picture);
  if (context.seats[view.seat].here) {
    drawPrompt(canvas.part(0, canvas.height - 2, canvas.width, 1), picture);
  }
}

/** Draws the armies alone, for a page. Between two levels it shows the one that has just ended. */
export function drawFieldOnly(canvas: Canvas, picture: Picture): void {
  const moving = movingShot(canvas, picture.context.events);
  const shown = beforeImpact(viewOnField(picture), moving);
  const marks = shown.level === picture.view.level ? picture.context.marks : undefined;
  const context = { ...picture.context, marks };
  drawArmies(canvas, layOut(canvas, shown), { ...picture, view: shown, context }, moving);
}

/**
 * Returns a web page's text for `drawFieldOnly`. The seat on show has the left half of the field.
 */
export function legendOf(picture: Picture): Legend {
  const { view } = picture;
  const [shown, names] = [viewOnField(picture), namesOf(picture)];
  const seats = shown.tallies.map(({ health }, seat) => ({
    symbol: seat === view.seat ? "◄" : "►",
    note: `health ${health} · ${counted(levelsWon(view.results)[seat], "level")} won`,
  }));
  const shot = shown.shots.at(-1);
  const news = shown.level < view.level
    ? levelLines(view.results, names).slice(0, 1)
    : shot === undefined
    ? []
    : shotLine(shot, names[shot.seat], false, THEME);
  const text = news.map((span) => typeof span === "string" ? span : span[0]).join("");
  return { seats, caption: `Level ${shown.level} of ${view.levels}. ${text}` };
}

/** Returns the view to draw. Until a level's first shot, that is the end of the level before. */
function viewOnField(picture: Picture): BattlefieldView {
  return picture.view.shots.length === 0 ? lastView(picture) : picture.view;
}

/** Returns the rows under an ended war that are left free for the pop-up. */
export function popupArea(canvas: Canvas): Canvas {
  const rows = clamp(canvas.height - 16, 7, 9);
  return canvas.part(0, canvas.height - rows, canvas.width, rows);
}

/** Draws the last level that was fought, above a table of each level's points. */
function drawEndedWar(whole: Canvas, picture: Picture): void {
  const { view } = picture;
  const hasJustBegun = view.results.length < view.level && view.shots.length <= 1;
  const shown = hasJustBegun ? lastView(picture) : view;
  const rows = whole.height - HEADER_HEIGHT - WAR_TABLE_ROWS - popupArea(whole).height;
  const geometry = layOut({ width: whole.width, height: rows }, shown);
  const canvas = whole.middle(Math.max(NARROWEST, geometry.width), whole.height);
  drawHeader(whole, canvas.width, picture, shown);
  const middle = canvas.part(0, HEADER_HEIGHT, canvas.width, rows);
  drawArmies(middle, geometry, { ...picture, view: shown, draft: {} }, null);
  const lines = warLines(view, namesOf(picture));
  const table = canvas.part(0, HEADER_HEIGHT + rows, canvas.width, WAR_TABLE_ROWS)
    .middle(Math.max(...lines.map(textWidth)), WAR_TABLE_ROWS);
  lines.forEach((line, y) => table.text(0, 1 + y, line, y === 0 ? { fg: table.theme.muted } : {}));
}

/** Returns the view of the previous level, for as long as its end is among the recent events. */
function lastView({ view, context }: Picture): BattlefieldView {
  return context.events.findLast((event) => event.type === "last view")?.view ?? view;
}

function namesOf({ context }: Picture): string[] {
  return context.seats.map(({ name }) => name);
}

function drawArmies(
  canvas: Canvas,
  geometry: FieldGeometry,
  { view, context, draft, appearance }: Picture,
  moving: MovingShot | null,
): void {
  const field = canvas.middle(geometry.width, geometry.height);
  const scene = { view, draft, look: canvas.look, appearance };
  drawField(field, geometry, scene);
  drawBotMarks(field, geometry, scene, context.marks);
  if (moving !== null) drawShot(field, geometry, moving, appearance.colours);
}

function drawLog(canvas: Canvas, shots: readonly Shot[], { view, context }: Picture): void {
  shots.slice(-canvas.height).forEach((shot, index, shown) => {
    const isIncoming = shot.seat !== view.seat && context.seats[view.seat].here;
    const line = shotLine(shot, context.seats[shot.seat].name, isIncoming, canvas.theme);
    canvas.spans(0, canvas.height - shown.length + index, line);
  });
}
