import { now } from "../../platform/clock.ts";
import type { Canvas } from "../../tui/canvas.ts";
import type { Command } from "./controls.ts";
import type { Scene, Stage, StageEvent } from "../shell/stage.ts";

const COUNT_FROM = 3;
const COUNT_MS = 400;

/** Counts down over `scene`. Keys work meanwhile, so a first turn can be given early. */
export async function countDown(
  stage: Stage,
  scene: Scene,
  handle: (event: StageEvent) => Promise<Command | null>,
): Promise<Command | null> {
  const end = now() + COUNT_FROM * COUNT_MS;
  while (now() < end) {
    const count = Math.ceil((end - now()) / COUNT_MS);
    const event = await stage.next((canvas) => {
      const hints = scene(canvas);
      drawCount(canvas, count);
      return hints;
    }, end - (count - 1) * COUNT_MS);
    const command = await handle(event);
    if (command !== null) return command;
  }
  return null;
}

/** High on the screen, to leave the middle of the board in sight. */
function drawCount(canvas: Canvas, count: number): void {
  const { panel, accent, warning } = canvas.theme;
  const box = canvas.part((canvas.width - 16) >> 1, (canvas.height >> 2) - 2, 16, 3);
  box.fill(" ", { bg: panel });
  box.box("", { fg: accent }).centre(0, "READY  ", [`${count}`, { fg: warning, bold: true }]);
}
