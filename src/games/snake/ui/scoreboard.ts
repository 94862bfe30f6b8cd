/** The score and other numbers of a game played alone. */

import { clockText } from "../../../core/wording.ts";
import { type Canvas, type Span, spansWidth } from "../../../tui/canvas.ts";
import type { Colour } from "../../../tui/colour.ts";
import { progress } from "../../../tui/effects.ts";
import { shorten } from "../../../tui/text.ts";
import { starsFor } from "../../challenge.ts";
import { starSpan } from "../../stars.ts";
import { START_LENGTH } from "../rules/board.ts";
import { options, rankingTable, SPEEDS } from "../rules/options.ts";
import type { SnakeView } from "../rules/types.ts";
import { drawDigits } from "./digits.ts";
import type { Context, Picture } from "./picture.ts";

const BLINK = { durationMs: 1500, times: 3 };
const GAP = "   ";
/** The least room worth giving to the name of the table or the bot. */
const CAPTION_WIDTH = 14;

/** With panels the header shows only the score. Without them it shows as many numbers as fit. */
export function drawScoreboard(
  header: Canvas,
  panels: readonly [left: Canvas, right: Canvas] | null,
  { view, context }: Picture,
): void {
  const { theme } = header;
  const [score] = context.scores;
  const best = bestOf(header, context);
  const ghost = context.ghost && labelled(header, "GHOST", context.ghost.me.length - START_LENGTH);
  const length = labelled(header, "LENGTH", view.me.length);
  const time = labelled(header, "TIME", timeOf(view, context));
  const line = view.exit === undefined
    ? labelled(header, "SCORE", score, theme.warning)
    : raceLine(header, view, context);
  const others = view.exit === undefined ? [best, ghost, time, length] : [ghost];
  for (const next of panels === null ? others : []) {
    if (next === null || spansWidth([...line, GAP, ...next]) > header.width - CAPTION_WIDTH) {
      continue;
    }
    line.push(GAP, ...next);
  }
  const room = header.width - header.spans(0, 0, line) - 2;
  header.right(0, [shorten(captionOf(view, context), room), { fg: theme.muted }]);
  if (panels === null) return;
  const [left, right] = panels.map((panel) => panel.part(0, 2, panel.width, panel.height - 2));
  const isGolden = beatsBest(context) || context.outcome?.end === "full";
  drawDigits(left, score, isGolden ? theme.warning : theme.accent);
  if (best !== null) {
    left.centre(6, ...best);
    if (context.best! > 0) drawBar(left, 7, score / context.best!);
  }
  if (ghost !== null) left.centre(8, ...ghost);
  const filled = view.me.length / (view.width * view.height - view.walls.length);
  const pace = labelled(header, "STEPS/APPLE", score === 0 ? "-" : Math.round(view.step / score));
  const share = labelled(header, "FILLED", `${Math.floor(100 * filled)}%`);
  [time, length, pace, share].forEach(([label, value], row) => {
    right.spans(0, row, [label]);
    right.right(row, value);
  });
  drawBar(right, 4, filled);
}

/** The game's own time, which stands still in a pause and is the same in a replay. */
export function timeOf({ step }: SnakeView, { settings, state }: Context): string {
  const saved = state.board.twists?.stepsSaved ?? 0;
  return clockText((step - saved) / SPEEDS[options.parse(settings).speed - 1]);
}

/**
 * Shows the apples that the exit needs, the steps so far, and the stars that can still be earned.
 */
function raceLine(canvas: Canvas, { exit, step }: SnakeView, context: Context): Span[] {
  const { theme, look } = canvas;
  const goal: Span[] = exit!.isOpen
    ? [["EXIT OPEN", { fg: theme.accent, bold: true }]]
    : labelled(canvas, "APPLES", `${context.scores[0]}/${exit!.score}`, theme.warning);
  const line = [...goal, GAP, ...labelled(canvas, "STEPS", step)];
  const { stage } = options.parse(context.settings);
  if (stage === null) return line;
  const stars = (context.outcome?.end ?? "cleared") === "cleared" ? starsFor(stage, step) : 0;
  const limit = stars > 1 ? `/${stage.stars[stars - 2]} ` : " ";
  return [...line, [limit, { fg: theme.muted }], starSpan(stars, look)];
}

function labelled(canvas: Canvas, label: string, value: number | string, fg?: Colour): Span[] {
  return [[`${label} `, { fg: canvas.theme.muted }], [`${value}`, { fg }]];
}

/** Whether the score has passed an earlier best. A first score has none to pass. */
function beatsBest({ best, scores: [score] }: Context): boolean {
  return best !== null && best > 0 && score > best;
}

/** The meal that passed the best, while it is among the recent events. */
export function recordMeal(context: Context): Context["events"][number] | undefined {
  if (!beatsBest(context)) return undefined;
  return context.events.filter(({ type }) => type === "ate").at(context.best! - context.scores[0]);
}

/** The best score. It blinks when the old best is passed, and then stays highlighted. */
function bestOf(canvas: Canvas, context: Context): Span[] | null {
  const { best, scores: [score] } = context;
  if (best === null) return null;
  if (!beatsBest(context)) return labelled(canvas, "BEST", Math.max(best, score));
  const time = progress(canvas, recordMeal(context)?.ageMs ?? Infinity, BLINK.durationMs);
  const reverse = time < 1 && time * BLINK.times % 1 < 0.5;
  return [[`NEW BEST ${score}`, { fg: canvas.theme.warning, bold: true, reverse }]];
}

function drawBar(panel: Canvas, y: number, share: number): void {
  const row = panel.part(0, y, panel.width, 1);
  const { border, accent, warning } = row.theme;
  const filled = Math.floor(Math.min(1, share) * row.width);
  row.fill("·", { fg: border });
  row.part(0, 0, filled, 1).fill("━", { fg: share > 1 ? warning : accent });
}

function captionOf({ step }: SnakeView, { seats: [{ kind, name }], settings }: Context): string {
  const chosen = options.parse(settings);
  if (chosen.stage !== null) {
    return kind === "bot" ? name : `${chosen.stage.number} ${chosen.stage.name}`;
  }
  if (chosen.exit !== null) return kind === "bot" ? name : chosen.level?.name ?? "";
  if (kind === "bot") return `${shorten(name, 16)}  step ${step}`;
  return rankingTable(chosen) ?? `practice, speed ${chosen.speed}`;
}
