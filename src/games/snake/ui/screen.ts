import { counted } from "../../../core/wording.ts";
import type { Canvas, Size } from "../../../tui/canvas.ts";
import type { Hint } from "../../../tui/footer.ts";
import { actionOf, type Input, keyOf } from "../../../tui/input.ts";
import type { Intent, Legend, Screen } from "../../screen.ts";
import { drawBoard } from "../../snake_board/board.ts";
import { drawBotMarks } from "../../snake_board/marks.ts";
import { drawRulers } from "../../snake_board/rulers.ts";
import { describeDeath, summaryOf } from "../../snake_board/summary.ts";
import { drawTags } from "../../snake_board/tags.ts";
import { steer, steeringHints } from "../../snake_board/steering.ts";
import type { Appearance } from "../../ui.ts";
import { isOnBoard, seatedSnakes } from "../rules/board.ts";
import { isDirection } from "../rules/directions.ts";
import type { SnakeTypes } from "../rules/mod.ts";
import type { Move, SnakeView } from "../rules/types.ts";
import { numbered } from "./appearance.ts";
import { HEADER_WIDTH, layOut, partOf } from "./areas.ts";
import { dashFor, dashHint } from "./brawl.ts";
import { drawNameplates, drawStepLimit, numberOf } from "./nameplates.ts";
import { popupRect } from "./popup_area.ts";
import { drawPositions, positionOf } from "./positions.ts";
import { type Context, pictureOf } from "./picture.ts";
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
  needs({ width, height, brawl }: SnakeView): Size {
    if (brawl) return { width: 2 * width + 3, height: height + 3 };
    return { width: Math.max(width, HEADER_WIDTH), height: Math.ceil(height / 2) + 3 };
  }

  draw(canvas: Canvas, view: SnakeView, context: Context): void {
    const picture = pictureOf(view, context, this.#appearance);
    const { roster } = picture;
    const areas = layOut(canvas, view, roster.length === 1);
    const [header, board] = [partOf(canvas, areas.header), partOf(canvas, areas.board)];
    const [wing, panel] = [areas.wing, areas.panel].map((side) => side && partOf(canvas, side));
    const scene = sceneOf(canvas, picture, areas.geometry);
    const isBare = drawBoard(board, scene);
    const namedSteps = roster.length > 1 || view.hasRival ? NAMED_STEPS : 1;
    drawTags(board, scene, roster, isBare, { step: view.step, namedSteps });
    const { x, y, height } = areas.board;
    const edge = partOf(canvas, { ...areas.header, y: y + height - 1 });
    drawRulers(board, canvas.part(0, y, x + 1, height), scene, isBare, context);
    if (!context.isBoardOnly) {
      if (context.isReplay) drawPositions(edge, picture);
      else drawStepLimit(edge, picture);
    }
    drawBotMarks(board, scene, roster, context);
    if (context.isBoardOnly) return;
    if (roster.length === 1) drawScoreboard(header, wing && panel && [wing, panel], picture);
    else drawNameplates(header, panel, picture);
  }

  legend(view: SnakeView, context: Context): Legend {
    const { roster } = pictureOf(view, context, this.#appearance);
    const seats = roster.map((contender) => {
      const { seat, letter, death } = contender;
      return {
        colour: this.#appearance.colours[numbered("body", seat)],
        symbol: roster.length > 2 ? letter : "",
        diedAt: context.state.board.snakes[seat].diedAt ?? undefined,
        note: death ? describeDeath(death, (other) => roster[other].name) : positionOf(contender),
      };
    });
    return { seats };
  }

  popupArea(canvas: Canvas, view: SnakeView, context: Context): Canvas {
    const picture = pictureOf(view, context, this.#appearance);
    const areas = layOut(canvas, view, picture.roster.length === 1);
    return partOf(canvas, popupRect(canvas, areas, picture));
  }

  hints(view: SnakeView, context: Context): Hint[] {
    const hints = steeringHints(this.#appearance.keys, context);
    if (view.brawl) return [...hints, dashHint(context)];
    return isRace(view, context) ? [...hints, ["R", "retry"]] : hints;
  }

  handle(input: Input, view: SnakeView, context: Context): Intent<Move> | null {
    const isRetry = keyOf(input) === "r" && actionOf(input, this.#appearance.keys) === undefined;
    if (isRetry && isRace(view, context)) return { command: "restart" };
    const dash = view.brawl && dashFor(input, this.#appearance.keys, context);
    return dash || steer(input, this.#appearance.keys, context, (seat) => {
      const snake = seatedSnakes(context.state.board)[seat];
      if (!snake || !isOnBoard(snake)) return undefined;
      return context.queued(seat).findLast(isDirection) ?? snake.heading;
    });
  }

  summary(view: SnakeView, context: Context): string[] {
    const picture = pictureOf(view, context, this.#appearance);
    const roster = picture.roster.map((one) =>
      view.brawl ? { ...one, score: numberOf(one, picture) } : one
    );
    const isCleared = context.outcome?.end === "cleared";
    if (isCleared) return [`Out in ${counted(view.step, "step")}.`];
    const lines = summaryOf(roster, context.outcome, WORDING);
    const isWonByLength = context.outcome?.winner !== null && roster.every(({ snake }) => !snake);
    if (view.brawl && isWonByLength) return [...lines, "The longer snake wins."];
    if (!isRace(view, context)) return lines;
    return lines.with(0, `${context.scores[0]} of ${counted(view.exit!.score, "apple")}`);
  }

  triumph(_view: SnakeView, { seats, outcome }: Context): string | null {
    if (seats.length === 1 && outcome?.end === "cleared") return "CLEARED";
    return seats.length === 1 && outcome?.end === "full" ? "PERFECT GAME" : null;
  }

  details(view: SnakeView, context: Context): string[] {
    return pictureOf(view, context, this.#appearance).roster.map(positionOf);
  }
}

/** Whether one snake is making for an exit. */
function isRace({ exit }: SnakeView, { seats }: Context): boolean {
  return exit !== undefined && seats.length === 1;
}
