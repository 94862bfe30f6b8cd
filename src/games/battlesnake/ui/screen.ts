import { type Canvas, fits, type Size } from "../../../tui/canvas.ts";
import type { Hint } from "../../../tui/footer.ts";
import type { Input } from "../../../tui/input.ts";
import { hasPixels } from "../../../tui/look.ts";
import type { Intent, Legend, Screen } from "../../screen.ts";
import { drawBoard } from "../../snake_board/board.ts";
import { Geometry } from "../../snake_board/geometry.ts";
import { drawBotMarks } from "../../snake_board/marks.ts";
import { drawRulers } from "../../snake_board/rulers.ts";
import { summaryOf } from "../../snake_board/summary.ts";
import { drawTags } from "../../snake_board/tags.ts";
import { steer, steeringHints } from "../../snake_board/steering.ts";
import type { Appearance } from "../../ui.ts";
import { moveOf } from "../rules/actions.ts";
import { headingOf } from "../rules/cells.ts";
import type { BattlesnakeTypes } from "../rules/mod.ts";
import type { Action, BattlesnakeView } from "../rules/types.ts";
import { drawPanel, legendOf, PANEL_SIZE, POPUP_ROWS } from "./panel.ts";
import { contendersOf, type Context, sceneOf } from "./scene.ts";

const PANEL_GAP = 2;
/** Smaller cells are drawn in glyphs, since in pixels a body would have no room for its letter. */
const PIXEL_SCALES = [8, 7, 6, 5, 4];
const GLYPH_SCALES = [4, 2];
/** For how many turns a person's snake is labelled among others. */
const NAMED_TURNS = 3;
const WORDING = { score: "LENGTH", endings: { limit: "The turn limit is reached." } };

export class BattlesnakeScreen implements Screen<BattlesnakeTypes> {
  readonly #appearance: Appearance;

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  needs({ board }: BattlesnakeView): Size {
    return withPanel(geometriesOf(board, false).at(-1)!);
  }

  draw(canvas: Canvas, view: BattlesnakeView, context: Context): void {
    const { geometry, board, panel } = layOut(canvas, view.board);
    const roster = contendersOf(context);
    const scene = sceneOf(canvas, view, context, roster, geometry, this.#appearance);
    const isBare = drawBoard(board, scene);
    const namedSteps = roster.length > 1 ? NAMED_TURNS : 1;
    if (context.outcome === null) {
      drawTags(board, scene, roster, isBare, { step: view.turn, namedSteps });
    }
    const margin = board.part(board.width - 1, 0, 2, board.height);
    drawRulers(board, margin, scene, isBare, context);
    drawBotMarks(board, scene, roster, context);
    if (!context.isBoardOnly) drawPanel(panel, view, context, roster, this.#appearance);
  }

  legend(view: BattlesnakeView, context: Context): Legend {
    return legendOf(view, context, contendersOf(context), this.#appearance);
  }

  popupArea(canvas: Canvas, { board }: BattlesnakeView): Canvas {
    const { panel } = layOut(canvas, board);
    return panel.part(0, panel.height - POPUP_ROWS, panel.width, POPUP_ROWS);
  }

  hints(_view: BattlesnakeView, context: Context): Hint[] {
    return steeringHints(this.#appearance.keys, context);
  }

  /**
   * Turns a key into a move. A move into the neck is dropped, since from a person it is a slip, and
   * the rules would carry it out.
   */
  handle(input: Input, view: BattlesnakeView, context: Context): Intent<Action> | null {
    return steer(input, this.#appearance.keys, context, (seat) => {
      const snake = context.state.position.snakes[seat];
      if (snake?.death !== null) return undefined;
      const heading = view.turn === 0 ? null : headingOf(snake.body);
      return moveOf(context.queued(seat).at(-1) ?? heading);
    });
  }

  summary(_view: BattlesnakeView, context: Context): string[] {
    return summaryOf(contendersOf(context), context.outcome, WORDING);
  }

  details(_view: BattlesnakeView, { state }: Context): string[] {
    return state.position.snakes.map(({ death, health, body: [{ x, y }] }) =>
      death === null ? `head (${x},${y}), health ${health}` : "out"
    );
  }
}

/** The ways to draw a board, best first. */
function geometriesOf({ width, height }: Size, allowsPixels: boolean): Geometry[] {
  const at = (isPixels: boolean) => (scale: number): Geometry =>
    new Geometry({ width, height }, scale, isPixels, { isYUp: true, isTight: true });
  return [...allowsPixels ? PIXEL_SCALES.map(at(true)) : [], ...GLYPH_SCALES.map(at(false))];
}

function withPanel({ width, height }: Size): Size {
  return {
    width: width + PANEL_GAP + PANEL_SIZE.width,
    height: Math.max(height, PANEL_SIZE.height),
  };
}

/** Places the largest board that leaves room for the panel beside it. */
function layOut(room: Canvas, cells: Size): { geometry: Geometry; board: Canvas; panel: Canvas } {
  const choices = geometriesOf(cells, hasPixels(room.look));
  const geometry = choices.find((choice) => fits(withPanel(choice), room)) ?? choices.at(-1)!;
  const { width, height } = withPanel(geometry);
  const all = room.middle(width, height);
  return {
    geometry,
    board: all.part(0, (height - geometry.height) >> 1, geometry.width, geometry.height),
    panel: all.part(width - PANEL_SIZE.width, 0, PANEL_SIZE.width, height),
  };
}
