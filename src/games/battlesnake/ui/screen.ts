import type { Canvas, Size } from "../../../tui/canvas.ts";
import type { Hint } from "../../../tui/footer.ts";
import type { Input } from "../../../tui/input.ts";
import type { Intent, Screen } from "../../screen.ts";
import { steer, steeringHints } from "../../steering.ts";
import type { Appearance } from "../../ui.ts";
import { headingOf } from "../rules/cells.ts";
import { moveOf } from "../rules/actions.ts";
import type { BattlesnakeTypes } from "../rules/mod.ts";
import type { Action, BattlesnakeView } from "../rules/types.ts";
import { drawBoard } from "./board.ts";
import { layOut, leastRoom, POPUP_ROWS } from "./layout.ts";
import { drawPanel } from "./panel.ts";
import { type Context, rosterOf } from "./roster.ts";
import { sceneOf } from "./scene.ts";
import { summaryOf } from "./summary.ts";

export class BattlesnakeScreen implements Screen<BattlesnakeTypes> {
  readonly #appearance: Appearance;

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  needs({ board }: BattlesnakeView): Size {
    return leastRoom(board);
  }

  draw(canvas: Canvas, view: BattlesnakeView, context: Context): void {
    const appearance = this.#appearance;
    const [layout, roster] = [layOut(canvas, view.board), rosterOf(view, context)];
    const scene = sceneOf(canvas, view, context, roster, appearance.colours);
    drawBoard(layout, scene, context, appearance);
    drawPanel(layout.panel, view, context, roster, appearance);
  }

  popupArea(canvas: Canvas, { board }: BattlesnakeView): Canvas {
    const { panel } = layOut(canvas, board);
    return panel.part(0, panel.height - POPUP_ROWS, panel.width, POPUP_ROWS);
  }

  hints(_view: BattlesnakeView, context: Context): Hint[] {
    return steeringHints(this.#appearance.keys, context);
  }

  /** The rules carry out a move into the neck. From a person it is a slip, so it is dropped. */
  handle(input: Input, view: BattlesnakeView, context: Context): Intent<Action> | null {
    return steer(input, this.#appearance.keys, context, (seat) => {
      const snake = rosterOf(view, context)[seat]?.snake;
      if (!snake) return undefined;
      return moveOf(
        context.queued(seat).at(-1) ?? (view.turn === 0 ? null : headingOf(snake.body)),
      );
    });
  }

  summary(view: BattlesnakeView, context: Context): string[] {
    return summaryOf(context, rosterOf(view, context));
  }

  details(view: BattlesnakeView, context: Context): string[] {
    return rosterOf(view, context).map(({ snake }) =>
      snake === null ? "out" : `head (${snake.head.x},${snake.head.y}), health ${snake.health}`
    );
  }
}
