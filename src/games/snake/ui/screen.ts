import type { Canvas, Size } from "../../../tui/canvas.ts";
import type { Hint } from "../../../tui/footer.ts";
import type { Input } from "../../../tui/input.ts";
import type { Intent, Screen } from "../../screen.ts";
import { steer, steeringHints } from "../../steering.ts";
import type { Appearance } from "../../ui.ts";
import type { SnakeTypes } from "../rules/mod.ts";
import type { Direction, SnakeView } from "../rules/types.ts";
import { drawBoard } from "./board.ts";
import { drawPositions, drawRulers, positionOf } from "./coordinates.ts";
import { sceneOf } from "./effects.ts";
import { HEADER_WIDTH, layOut, partOf } from "./layout.ts";
import { drawLegend } from "./legend.ts";
import { drawBotMarks } from "./marks.ts";
import { Palette } from "./palette.ts";
import { popupRect } from "./popup_area.ts";
import { type Context, rosterOf } from "./roster.ts";
import { drawScoreboard } from "./scoreboard.ts";
import { summaryOf } from "./summary.ts";
import { drawTags } from "./tags.ts";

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
    const roster = rosterOf(view, context);
    const layout = layOut(canvas, view, roster.length === 1);
    const [header, board] = [partOf(canvas, layout.header), partOf(canvas, layout.board)];
    const [wing, panel] = [layout.wing, layout.panel].map((side) => side && partOf(canvas, side));
    const palette = new Palette(appearance.colours, canvas.look.depth, layout.geometry.gap > 0);
    const scene = sceneOf(canvas, view, context, roster, palette);
    const isBare = drawBoard(board, scene, layout.geometry, appearance);
    drawTags(board, view.step, context, roster, layout.geometry, isBare, appearance);
    if (context.isReplay) {
      const { x, y, height } = layout.board;
      drawRulers(board, canvas.part(0, y, x + 1, height), view, layout.geometry, isBare);
      const edge = partOf(canvas, { ...layout.header, y: y + height - 1 });
      drawPositions(edge, view, context, roster, appearance);
    }
    drawBotMarks(board, view, context, roster, layout.geometry, palette);
    if (roster.length === 1) drawScoreboard(header, wing && panel && [wing, panel], view, context);
    else drawLegend(header, panel, view, context, roster, appearance);
  }

  popupArea(canvas: Canvas, view: SnakeView, context: Context): Canvas {
    const roster = rosterOf(view, context);
    const layout = layOut(canvas, view, roster.length === 1);
    return partOf(canvas, popupRect(canvas, layout, view, roster, context.outcome !== null));
  }

  hints(_view: SnakeView, context: Context): Hint[] {
    return steeringHints(this.#appearance.keys, context);
  }

  handle(input: Input, view: SnakeView, context: Context): Intent<Direction> | null {
    return steer(input, this.#appearance.keys, context, (seat) => {
      const snake = rosterOf(view, context)[seat]?.snake;
      return snake ? context.queued(seat).at(-1) ?? snake.heading : undefined;
    });
  }

  summary(view: SnakeView, context: Context): string[] {
    return summaryOf(context, rosterOf(view, context));
  }

  triumph(_view: SnakeView, { seats, outcome }: Context): string | null {
    return seats.length === 1 && outcome?.end === "full" ? "PERFECT GAME" : null;
  }

  details(view: SnakeView, context: Context): string[] {
    return rosterOf(view, context).map(positionOf);
  }
}
