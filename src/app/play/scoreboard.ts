/** The scoreboard between the rounds of a series that is played to a number of wins. */

import { bareName } from "../../games/seat_looks.ts";
import { now } from "../../platform/clock.ts";
import type { Canvas, Span } from "../../tui/canvas.ts";
import { drawConfetti } from "../../tui/effects.ts";
import { keyOf } from "../../tui/input.ts";
import { drawPopup } from "../../tui/popup.ts";
import { padEnd, textWidth } from "../../tui/text.ts";
import { aboveFooter, isInput } from "../shell/stage.ts";
import type { SeatScreen } from "./seat_screen.ts";

/** The time from a round's end to the start of the next one's countdown. */
export const BREAK_MS = 3000;
/** The last position is shown without the scoreboard at first, so that the crash is seen. */
const BARE_MS = 800;
/** The newest win blinks at this interval. */
const BLINK_MS = 250;

/** Shows the scoreboard for `durationMs`, and returns false if the player leaves it with Esc. */
export async function showScoreboard(
  screen: SeatScreen,
  escapeLabel: string,
  durationMs = BREAK_MS,
): Promise<boolean> {
  const { stage, field, round: { series } } = screen;
  const began = now();
  field.notice = field.status = "";
  while (now() < began + durationMs) {
    const event = await stage.next((canvas) => {
      const ageMs = now() - began - BARE_MS;
      field.draw(canvas);
      if (ageMs < 0) canvas.redrawIn(-ageMs);
      else drawScoreboard(aboveFooter(canvas), screen, ageMs);
      return [series.isUnderWay && ["Next round", "in a moment"], ["Esc", escapeLabel]];
    }, began + durationMs);
    if (isInput(event) && keyOf(event) === "escape") return false;
  }
  return true;
}

function drawScoreboard(canvas: Canvas, screen: SeatScreen, ageMs: number): void {
  const { round: { series, live: { game } }, field } = screen;
  const { theme: { warning, muted, info }, look } = canvas;
  const { seats } = field.frame().context;
  const [goal, winner] = [series.goal!, series.winners.at(-1)!];
  const badgeOf = (seat: number) => game.ui.badgeOf!(seat, field.preferences);
  const prize = series.isUnderWay ? "ROUND" : game.ui.shortRounds!.title;
  const headline: Span = winner === null
    ? ["A DRAW", { fg: info, bold: true }]
    : [`${seats[winner].name} WINS THE ${prize}`, { fg: badgeOf(winner).colour, bold: true }];
  const order = [...seats.keys()].sort((a, b) => series.count(b) - series.count(a));
  const names = seats.map(({ name }, seat) => bareName({ name, ...badgeOf(seat) }));
  const nameWidth = Math.max(...names.map(textWidth));
  const isMatchPoint = series.count(order[0]) === goal - 1;
  if (!series.isUnderWay) drawConfetti(canvas, ageMs);
  const inside = drawPopup(canvas, {
    title: `ROUND ${series.winners.length}`,
    minWidth: nameWidth + 2 * goal + 4,
    lines: [
      headline,
      ...new Array<string>(seats.length + 2).fill(""),
      isMatchPoint ? ["MATCH POINT", { fg: warning, bold: true }] : [`First to ${goal}`, {
        fg: muted,
      }],
    ],
  });
  const isBlinking = look.motion && ageMs < 4 * BLINK_MS;
  if (isBlinking) canvas.redrawIn(BLINK_MS - ageMs % BLINK_MS);
  order.forEach((seat, row) => {
    const { letter, colour: fg } = badgeOf(seat);
    const hidesNewest = seat === winner && isBlinking && ageMs % (2 * BLINK_MS) < BLINK_MS;
    const wins = series.count(seat) - Number(hidesNewest);
    inside.centre(
      row + 2,
      [letter, { fg, bold: true, reverse: true }],
      [` ${padEnd(names[seat], nameWidth)} `, { fg, bold: seats[seat].here }],
      [" ●".repeat(wins), { fg: warning, bold: true }],
      [" ○".repeat(goal - wins), { fg: muted }],
    );
  });
}
