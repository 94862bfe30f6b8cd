import type { Seat } from "../../../engine/outcome.ts";
import type { Canvas, Span } from "../../../tui/canvas.ts";
import { type Hint, keysLabel, moveKeysLabel } from "../../../tui/footer.ts";
import { actionOf, clicked, type Input, keyOf } from "../../../tui/input.ts";
import { type Page, textPage } from "../../../tui/page.ts";
import { wrap } from "../../../tui/text.ts";
import type { Intent, Screen, ScreenContext } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import { CELLS, CENTRE, freeCells, linesOf, seatToMove, SIDE, winnerOf } from "../rules/board.ts";
import type { TicTacToeTypes } from "../rules/mod.ts";
import type { TicTacToeView } from "../rules/types.ts";
import { advise, explain, GENERAL_ADVICE } from "./advice.ts";
import { colourOf } from "./appearance.ts";
import { DIRECTIONS, moveCursor, placeOfDigit } from "./cursor.ts";
import { chosenMarks } from "./marks.ts";
import { boardSize, drawBoard, drawBotMarks } from "./picture.ts";

const TIPS = "TIPS AND TRICKS";
const SUMMARY_WIDTH = 26;
const LEGEND = { width: 36, height: 20 };
const GAP = 3;
/** The status line and a gap above the board, and the arcade's line for refusals below it. */
const ROWS_ABOVE = 2;
const ROWS_BELOW = 1;
const RULES = "Take turns to mark a free cell. Three in a row, column or diagonal wins. " +
  "A full board is a tie.";
/** One for each round. */
const SHORT_TIPS = [
  "The centre and the corners lie on the most lines.",
  "Two in a row must be blocked at once.",
  "A fork makes two threats, and only one can be blocked.",
  "Look for your own win before you block.",
];

export class TicTacToeScreen implements Screen<TicTacToeTypes> {
  readonly #appearance: Appearance;
  #cursor = CENTRE;

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  draw(canvas: Canvas, view: TicTacToeView, context: ScreenContext<TicTacToeTypes>): void {
    const { status, board, side } = layOut(canvas);
    const marks = chosenMarks(context.settings);
    const seat = turnOf(view, context);
    const cursor = seat !== null && context.seats[seat].here ? { cell: this.#cursor, seat } : null;
    status.centre(0, ...this.#status(view, context));
    const latest = context.events.findLast((event) => event.type === "marked");
    drawBoard(board, { board: view.board, marks, cursor, latest }, this.#appearance);
    drawBotMarks(board, context.marks, this.#appearance);
    // The pop-up at the end takes the legend's place.
    if (context.outcome === null) {
      this.#drawLegend(side.middle(side.width, LEGEND.height), view, context);
    }
  }

  popupArea(canvas: Canvas): Canvas {
    return layOut(canvas).side;
  }

  hints(): Hint[] {
    const { keys } = this.#appearance;
    return [
      [moveKeysLabel(keys.up, keys.left, keys.down, keys.right), "move"],
      [`${keysLabel(keys.place)}/1-9`, "place"],
      [keysLabel(keys.tips), "tips"],
    ];
  }

  handle(
    input: Input,
    view: TicTacToeView,
    context: ScreenContext<TicTacToeTypes>,
  ): Intent<number> | null {
    const bound = actionOf(input, this.#appearance.keys);
    const key = keyOf(input);
    if (bound === "tips" || clicked(input, "tips")) return { page: tipsPage(view) };
    const direction = DIRECTIONS.find((direction) => direction === bound);
    if (direction !== undefined) {
      this.#cursor = moveCursor(this.#cursor, direction, SIDE, SIDE);
      return null;
    }
    const cell = bound === "place" || key === " "
      ? this.#cursor
      : clicked(input, "cell")?.[0] ?? placeOfDigit(key, CELLS);
    if (cell === undefined) return null;
    this.#cursor = cell;
    return { seat: context.seat, action: cell };
  }

  summary({ board }: TicTacToeView, { outcome, seats }: ScreenContext<TicTacToeTypes>): string[] {
    if (outcome?.end === "full") return ["The board is full, and", "nobody has three in a row."];
    const winner = winnerOf(board);
    if (winner === null) return [];
    const isYou = seats[winner].here && !seats[1 - winner].here;
    const names = linesOf(board, winner).map(lineName);
    const lines = names[0] === names[1] ? "both diagonals" : names.join(" and ");
    return wrap(`${isYou ? "You" : seats[winner].name} took ${lines}.`, SUMMARY_WIDTH);
  }

  #status(view: TicTacToeView, context: ScreenContext<TicTacToeTypes>): Span[] {
    const seat = turnOf(view, context);
    if (seat === null) {
      const winner = context.outcome?.winner ?? null;
      return winner === null ? ["A draw: nobody wins"] : [this.#name(context, winner), " wins"];
    }
    const name = this.#name(context, seat);
    if (freeCells(view.board).length === CELLS) return ["Coin toss: ", name, " starts"];
    return [name, context.seats[seat].kind === "bot" ? " is thinking" : " to move"];
  }

  #name(context: ScreenContext<TicTacToeTypes>, seat: Seat): Span {
    return [context.seats[seat].name, { fg: colourOf(this.#appearance, seat), bold: true }];
  }

  #drawLegend(canvas: Canvas, view: TicTacToeView, context: ScreenContext<TicTacToeTypes>): void {
    const { accent, muted } = canvas.theme;
    const inside = canvas.box("TIC-TAC-TOE").middle(canvas.width - 4, canvas.height - 4);
    const people = context.seats.filter(({ here }) => here).length;
    chosenMarks(context.settings).forEach((mark, seat) => {
      const pointer = turnOf(view, context) === seat ? "► " : "  ";
      const you = people === 1 && context.seats[seat].here ? " (you)" : "";
      inside.spans(0, seat, [pointer, this.#name(context, seat), [you, { fg: muted }]]);
      inside.right(seat, [mark.toUpperCase(), { fg: colourOf(this.#appearance, seat) }]);
    });
    inside.text(2, 2, `${context.seats[view.first].name} won the toss`, { fg: muted });
    const round = (CELLS - freeCells(view.board).length) >> 1;
    let y = 4;
    for (
      const [heading, text] of [["RULES", RULES], ["TIP", SHORT_TIPS[round % SHORT_TIPS.length]]]
    ) {
      inside.text(0, y++, heading, { fg: accent, bold: true });
      for (const line of wrap(text, inside.width)) inside.text(0, y++, line);
      y++;
    }
    if (people === 0) return;
    const button = inside.part(0, inside.height - 1, inside.width, 1);
    const label = ` [${keysLabel(this.#appearance.keys.tips)}] ${TIPS} `;
    button.centre(0, [label, { fg: accent, reverse: true, bold: true }]);
    button.hotspot("tips");
  }
}

function layOut(canvas: Canvas): { status: Canvas; board: Canvas; side: Canvas } {
  const { width, height } = boardSize({
    width: canvas.width - GAP - LEGEND.width,
    height: canvas.height - ROWS_ABOVE - ROWS_BELOW,
  });
  const area = canvas.middle(width + GAP + LEGEND.width, ROWS_ABOVE + height + ROWS_BELOW);
  return {
    status: area.part(0, 0, width, 1),
    board: area.part(0, ROWS_ABOVE, width, height),
    side: area.part(width + GAP, ROWS_ABOVE, LEGEND.width, height),
  };
}

function lineName([first, second]: readonly number[]): string {
  if (second - first === 1) return `the ${["top", "middle", "bottom"][first / SIDE]} row`;
  if (second - first === SIDE) return `the ${["left", "middle", "right"][first]} column`;
  return "a diagonal";
}

/** A bot's fault ends a game that the board alone would let go on. */
function turnOf(view: TicTacToeView, context: ScreenContext<TicTacToeTypes>): Seat | null {
  return context.outcome === null ? seatToMove(view) : null;
}

function tipsPage(view: TicTacToeView): Page {
  const here = seatToMove(view) === view.seat
    ? explain(advise(view.board, view.seat))
    : ["Ask again when it is your turn."];
  const rows = [0, 1, 2].map((row) =>
    view.board.slice(row * SIDE, (row + 1) * SIDE).map((seat, column) =>
      seat === null ? `  ${row * SIDE + column + 1}  ` : seat === view.seat ? " you " : "rival"
    ).join(" │ ")
  );
  const lines = [
    "# The best move here",
    ...here,
    "",
    ...rows,
    "",
    "# In general",
    ...GENERAL_ADVICE,
  ];
  return textPage(TIPS, () => lines);
}
