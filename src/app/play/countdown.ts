import { now } from "../../platform/clock.ts";
import type { Canvas } from "../../tui/canvas.ts";
import type { Hint } from "../../tui/footer.ts";
import type { Stage, StageEvent } from "../shell/stage.ts";
import type { Command } from "./controls.ts";
import type { LiveMatch } from "./live_match.ts";
import type { Playfield } from "./playfield.ts";

export const COUNT_MS = 400;
const COUNT_FROM = 3;

/** Counts down over the game. Keys work meanwhile, so a first turn can be given early. */
export async function countDown(
  stage: Stage,
  live: LiveMatch,
  field: Playfield,
  hints: () => readonly Hint[],
  handle: (event: StageEvent) => Promise<Command | null>,
): Promise<Command | null> {
  let command: Command | null = null;
  live.countdownEnd = now() + COUNT_FROM * COUNT_MS;
  while (command === null && now() < live.countdownEnd) {
    const event = await stage.next(
      (canvas) => (drawWithCountdown(canvas, live, field), hints()),
      live.countdownEnd,
    );
    command = await handle(event);
  }
  live.countdownEnd = 0;
  return command;
}

/** Draws the game, and over it the countdown while there is one. */
export function drawWithCountdown(canvas: Canvas, live: LiveMatch, field: Playfield): void {
  const left = live.countdownEnd - now();
  if (left <= 0) return field.draw(canvas);
  const { panel, accent, warning } = canvas.theme;
  const box = field.drawUnderPopup(canvas).middle(16, 3);
  box.fill(" ", { bg: panel });
  box.box("", { fg: accent })
    .centre(0, "READY  ", [`${Math.ceil(left / COUNT_MS)}`, { fg: warning, bold: true }]);
  canvas.redrawIn(left % COUNT_MS);
}
