import type { Canvas, Span } from "../../../tui/canvas.ts";
import { padEnd, textWidth } from "../../../tui/text.ts";
import type { ScreenContext } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import type { BattlefieldTypes } from "../rules/mod.ts";
import { levelsWon } from "../rules/standing.ts";
import { SHOTS_KEPT, WEAPON_NAMES } from "../rules/tables.ts";
import type { BattlefieldView, Shot } from "../rules/types.ts";
import { type Area, areaSize, drawArea, largestScale } from "./area.ts";
import { preview, shotLine } from "./captions.ts";
import { readLine } from "./command_line.ts";
import { drawHeader, type Header, HEADER_HEIGHT } from "./header.ts";
import { levelLines } from "./reports.ts";
import { ownTile, type Scene, targetTile } from "./tiles.ts";

export interface Picture {
  view: BattlefieldView;
  context: ScreenContext<BattlefieldTypes>;
  /** What has been typed. */
  line: string;
  /** Whether the summary of the last level takes the place of the areas. */
  summary: boolean;
  appearance: Appearance;
}

const LEAST_LOG_ROWS = 2;
/** The typed line, and the status line. */
const BOTTOM_ROWS = 2;
const NARROWEST_HALF = 39;
const PROMPT_WIDTH = 10;

export function drawPicture(whole: Canvas, picture: Picture): void {
  const { view, context, summary } = picture;
  const spareRows = whole.height - HEADER_HEIGHT - BOTTOM_ROWS;
  const room = { width: (whole.width - 2) >> 1, height: spareRows - LEAST_LOG_ROWS };
  const scale = largestScale(room, view);
  const size = areaSize(view, scale);
  const half = Math.max(NARROWEST_HALF, size.width);
  const width = Math.min(whole.width, 2 * half + 2 * scale);
  const canvas = whole.middle(width, whole.height);
  const halves = [0, width - half].map((x) => canvas.part(x, 0, half, canvas.height));
  const logRows = summary ? LEAST_LOG_ROWS : clampLog(spareRows - size.height - 2);
  const fieldRows = spareRows - logRows;
  const field = (part: Canvas): Canvas => part.part(0, HEADER_HEIGHT, part.width, fieldRows);
  drawHeader(whole, halves, headerOf(picture));
  if (summary) drawSummary(field(canvas), picture);
  else {
    areasOf(picture, whole).forEach((area, index) =>
      drawArea(field(halves[index]).middle(size.width, size.height), area, scale)
    );
  }
  const shots = summary ? [view.results.at(-1)!.lastShot] : view.shots;
  drawLog(canvas.part(1, HEADER_HEIGHT + fieldRows, width - 1, logRows), shots, context);
  if (context.seats[view.seat].here) {
    drawPrompt(canvas.part(0, canvas.height - 2, width, 1), picture);
  }
  if (!summary) canvas.centre(canvas.height - 1, ...legend(picture.appearance, canvas));
}

function clampLog(rows: number): number {
  return Math.max(LEAST_LOG_ROWS, Math.min(SHOTS_KEPT, rows));
}

function headerOf({ view, context: { seats }, summary }: Picture): Header {
  const tallies = summary ? view.results.at(-1)!.tallies : view.tallies;
  const won = levelsWon(view.results);
  const inPlay = !summary && view.toMove !== null;
  return {
    level: summary ? view.results.length : view.level,
    turn: view.toMove === null
      ? "THE WAR IS OVER"
      : `${seats[view.toMove].name} ${summary ? "fires next" : "to fire"}`,
    sides: [view.seat, 1 - view.seat].map((seat) => ({
      name: seats[seat].name,
      tally: { ...tallies[seat], passes: inPlay && tallies[seat].passes },
      won: won[seat],
      toMove: inPlay && seat === view.toMove,
    })),
  };
}

function areasOf({ view, line, appearance }: Picture, { look }: Canvas): Area[] {
  const reading = readLine(line);
  const draft = "draft" in reading ? reading.draft : { digits: 0 };
  const scene: Scene = { view, draft, look, appearance };
  const { rows, columns, arsenal } = view;
  const { dead, wounded } = view.tallies[1 - view.seat];
  const spares = WEAPON_NAMES.map((name) => `${name[0].toUpperCase()} ${arsenal[name].length}`);
  return [{
    name: "own",
    rows,
    columns,
    caption: `Arsenal ${spares.join(" · ")}`,
    tileAt: (cell) => ownTile(scene, cell),
  }, {
    name: "target",
    rows,
    columns,
    caption: `${dead} killed · ${wounded} wounded`,
    tileAt: (cell) => targetTile(scene, cell),
  }];
}

function drawSummary(canvas: Canvas, { view, context }: Picture): void {
  const { accent, warning, panel } = canvas.theme;
  const [headline, ...lines] = levelLines(view.results, context.seats.map(({ name }) => name));
  const card = canvas.middle(Math.max(48, ...lines.map(textWidth)) + 8, lines.length + 7);
  card.fill(" ", { bg: panel });
  const inside = card.box(`LEVEL ${view.results.length} IS OVER`, { fg: accent });
  inside.centre(1, [headline, { fg: warning, bold: true }]);
  lines.forEach((line, y) => inside.centre(y + 2, line));
  const onward = `  > ON TO LEVEL ${view.level}  `;
  inside.centre(inside.height - 2, [onward, { fg: accent, reverse: true, bold: true }]);
  card.hotspot("onward");
}

function drawLog(
  canvas: Canvas,
  shots: readonly Shot[],
  { seats }: ScreenContext<BattlefieldTypes>,
): void {
  shots.slice(-canvas.height).forEach((shot, index, shown) => {
    const line = shotLine(shot, seats[shot.seat].name, canvas.theme);
    canvas.spans(0, canvas.height - shown.length + index, line);
  });
}

function drawPrompt(row: Canvas, picture: Picture): void {
  const { line, view } = picture;
  const { accent, panel } = row.theme;
  row.fill(" ", { bg: panel });
  row.spans(1, 0, [
    ["> ", { fg: accent, bold: true }],
    [line, { bold: true }],
    [padEnd("_", Math.max(2, PROMPT_WIDTH - textWidth(line))), { fg: accent, bold: true }],
    ...preview(line, view, idleText(picture), row.theme),
  ]);
}

function idleText({ view: { toMove, seat, tallies }, context, summary }: Picture): string {
  if (summary) return "Enter goes on. PAUSE saves the war here.";
  if (toMove === null) return "";
  if (toMove === seat) return "Type own row, own column, target row, target column";
  if (tallies[seat].passes) return "You pass: nobody with a round reaches an open cell.";
  return `It is ${context.seats[toMove].name}'s turn.`;
}

function legend({ glyphs }: Appearance, { theme }: Canvas): Span[] {
  return [
    [glyphs.unexplored, "unexplored"],
    [glyphs.empty, "nobody"],
    [glyphs.wounded, "wounded"],
    [glyphs.killed, "killed"],
    ["( )", "in reach"],
    ["•", "last shot"],
  ].flatMap(([glyph, meaning]): Span[] => [` ${glyph}`, [` ${meaning} `, { fg: theme.muted }]]);
}
