/** The wins in a series of short rounds, as shown between the rounds and at the end. */

import { ordinal } from "../../core/wording.ts";
import type { Seat } from "../../engine/outcome.ts";
import { bareName } from "../../games/seat_looks.ts";
import { now } from "../../platform/clock.ts";
import type { Canvas, Span } from "../../tui/canvas.ts";
import type { Colour } from "../../tui/colour.ts";
import { drawConfetti } from "../../tui/effects.ts";
import { keyOf } from "../../tui/input.ts";
import { drawPopup } from "../../tui/popup.ts";
import { padEnd, textWidth } from "../../tui/text.ts";
import { aboveFooter, isInput } from "../shell/stage.ts";
import type { Playfield } from "./playfield.ts";
import type { Round } from "./round.ts";
import type { SeatScreen } from "./seat_screen.ts";

/** The time from a round's end to the start of the next one's countdown. */
export const BREAK_MS = 3000;
/** The last position is shown without the scoreboard at first, so that the crash is seen. */
const BARE_MS = 800;
/** The newest win blinks at this interval. */
const BLINK_MS = 250;

interface Standing {
  seat: Seat;
  letter: string;
  colour: Colour;
  /** The name, padded to the width of the longest. */
  name: string;
  here: boolean;
  wins: number;
}

/** Lists every seat, the one with the most wins first. */
function standingsOf({ series, live: { game } }: Round, field: Playfield): Standing[] {
  const standings = field.frame().context.seats.map(({ name, here }, seat) => {
    const badge = game.ui.badgeOf!(seat, field.preferences);
    return { ...badge, seat, name: bareName({ name, ...badge }), here, wins: series.count(seat) };
  });
  const width = Math.max(...standings.map(({ name }) => textWidth(name)));
  return standings.map((one) => ({ ...one, name: padEnd(one.name, width) }))
    .sort((a, b) => b.wins - a.wins);
}

/** Returns a line for each seat, with its place and the rounds that it has won. */
export function standingLines(round: Round, field: Playfield): Span[] {
  const standings = standingsOf(round, field);
  return standings.map(({ letter, colour: fg, name, here, wins }) => {
    const place = ordinal(standings.findIndex((other) => other.wins === wins));
    const won = `${wins} ${wins === 1 ? "round " : "rounds"}`;
    return [`${place}  ${letter} ${name}  ${won}`, { fg, bold: here }];
  });
}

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
  const { round, round: { series, live: { game, seats } }, field } = screen;
  const { theme: { warning, muted, info }, look } = canvas;
  const goal = series.goal!;
  const standings = standingsOf(round, field);
  const winner = standings.find(({ seat }) => seat === series.winners.at(-1));
  const prize = series.isUnderWay ? "ROUND" : game.ui.shortRounds!.title;
  const headline: Span = winner === undefined
    ? ["A DRAW", { fg: info, bold: true }]
    : [`${seats[winner.seat].name} WINS THE ${prize}`, { fg: winner.colour, bold: true }];
  const isMatchPoint = standings[0].wins === goal - 1;
  if (!series.isUnderWay) drawConfetti(canvas, ageMs);
  const inside = drawPopup(canvas, {
    title: `ROUND ${series.winners.length}`,
    minWidth: textWidth(standings[0].name) + 2 * goal + 4,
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
  standings.forEach((standing, row) => {
    const { letter, colour: fg, name, here } = standing;
    const hidesNewest = standing === winner && isBlinking && ageMs % (2 * BLINK_MS) < BLINK_MS;
    const wins = standing.wins - Number(hidesNewest);
    inside.centre(
      row + 2,
      [letter, { fg, bold: true, reverse: true }],
      [` ${name} `, { fg, bold: here }],
      [" ●".repeat(wins), { fg: warning, bold: true }],
      [" ○".repeat(goal - wins), { fg: muted }],
    );
  });
}
