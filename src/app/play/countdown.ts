import { now } from "../../platform/clock.ts";
import type { Canvas } from "../../tui/canvas.ts";
import type { Hint } from "../../tui/footer.ts";
import type { Command } from "./controls.ts";
import type { Stage, StageEvent } from "../shell/stage.ts";
import { Playfield } from "./playfield.ts";

const COUNT_FROM = 3;
const COUNT_MS = 400;

/** Counts down over the game. Keys work meanwhile, so a first turn can be given early. */
export async function countDown(
  stage: Stage,
  field: Playfield,
  hints: () => readonly Hint[],
  handle: (event: StageEvent) => Promise<Command | null>,
): Promise<Command | null> {
  const end = now() + COUNT_FROM * COUNT_MS;
  while (now() < end) {
    const count = Math.ceil((end - now()) / COUNT_MS);
    const event = await stage.next((canvas) => {
      drawCount(field.drawUnderPopup(canvas), count);
      return hints();
    }, end - (count - 1) * COUNT_MS);
    const command = await handle(event);
    if (command !== null) return command;
  }
  return null;
}

function drawCount(canvas: Canvas, count: number): void {
  const { panel, accent, warning } = canvas.theme;
  const box = canvas.middle(16, 3);
  box.fill(" ", { bg: panel });
  box.box("", { fg: accent }).centre(0, "READY  ", [`${count}`, { fg: warning, bold: true }]);
}
