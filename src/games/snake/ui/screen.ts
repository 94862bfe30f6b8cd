import type { Canvas, Size } from "../../../tui/canvas.ts";
import type { Hint } from "../../../tui/footer.ts";
import type { Input } from "../../../tui/input.ts";
import type { Intent, Screen } from "../../screen.ts";
import { drawBoard, drawRulers } from "../../snake_board/board.ts";
import { drawBotMarks } from "../../snake_board/marks.ts";
import { summaryOf } from "../../snake_board/summary.ts";
import { drawTags } from "../../snake_board/tags.ts";
import { steer, steeringHints } from "../../steering.ts";
import type { Appearance } from "../../ui.ts";
import { isOnBoard } from "../rules/board.ts";
import type { SnakeTypes } from "../rules/mod.ts";
import type { Direction, SnakeView } from "../rules/types.ts";
import { HEADER_WIDTH, layOut, partOf } from "./layout.ts";
import { drawLegend } from "./legend.ts";
import { popupRect } from "./popup_area.ts";
import { drawPositions, positionOf } from "./positions.ts";
import { contendersOf, type Context } from "./roster.ts";
import { sceneOf } from "./scene.ts";
import { drawScoreboard } from "./scoreboard.ts";

/** For how many steps a person's snake is labelled among others. */
const NAMED_STEPS = 8;
const WORDING = {
  score: "SCORE",
  endings: {
    full: "The board is full!",
    stalled: "No apple for too long.",
    limit: "The step limit is reached.",
  },
};

export class SnakeScreen implements Screen<SnakeTypes> {
  readonly #appearance: Appearance;

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  /** The side walls are left out where the terminal's edges can stand for them. */
  needs({ width, height }: SnakeView): Size {
    return { width: Math.max(width, HEADER_WIDTH), height: Math.ceil(height / 2) + 3 };
  }

  draw(canvas: Canvas, view: SnakeView, context: Context): void {
    const appearance = this.#appearance;
    const roster = contendersOf(view, context, this.#appearance);
    const areas = layOut(canvas, view, roster.length === 1);
    const [header, board] = [partOf(canvas, areas.header), partOf(canvas, areas.board)];
    const [wing, panel] = [areas.wing, areas.panel].map((side) => side && partOf(canvas, side));
    const scene = sceneOf(canvas, view, context, roster, areas.geometry, appearance);
    const isBare = drawBoard(board, scene);
    const namedSteps = roster.length > 1 ? NAMED_STEPS : 0;
    drawTags(board, scene, roster, isBare, { step: view.step, namedSteps });
    if (context.isReplay) {
      const { x, y, height } = areas.board;
      drawRulers(board, canvas.part(0, y, x + 1, height), scene, isBare);
      const edge = partOf(canvas, { ...areas.header, y: y + height - 1 });
      drawPositions(edge, view, context, roster, appearance);
    }
    drawBotMarks(board, scene, roster, context);
    if (roster.length === 1) drawScoreboard(header, wing && panel && [wing, panel], view, context);
    else drawLegend(header, panel, view, context, roster, appearance);
  }

  popupArea(canvas: Canvas, view: SnakeView, context: Context): Canvas {
    const roster = contendersOf(view, context, this.#appearance);
    const areas = layOut(canvas, view, roster.length === 1);
    return partOf(canvas, popupRect(canvas, areas, view, roster, context.outcome !== null));
  }

  hints(_view: SnakeView, context: Context): Hint[] {
    return steeringHints(this.#appearance.keys, context);
  }

  handle(input: Input, _view: SnakeView, context: Context): Intent<Direction> | null {
    return steer(input, this.#appearance.keys, context, (seat) => {
      const snake = context.state.board.snakes[seat];
      return snake && isOnBoard(snake) ? context.queued(seat).at(-1) ?? snake.heading : undefined;
    });
  }

  summary(view: SnakeView, context: Context): string[] {
    return summaryOf(contendersOf(view, context, this.#appearance), context.outcome, WORDING);
  }

  triumph(_view: SnakeView, { seats, outcome }: Context): string | null {
    return seats.length === 1 && outcome?.end === "full" ? "PERFECT GAME" : null;
  }

  details(view: SnakeView, context: Context): string[] {
    return contendersOf(view, context, this.#appearance).map(positionOf);
  }
}
