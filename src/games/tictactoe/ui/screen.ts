import type { Seat } from "../../../engine/outcome.ts";
import type { Canvas } from "../../../tui/canvas.ts";
import type { Colour } from "../../../tui/colour.ts";
import { type Hint, keysLabel, moveKeysLabel } from "../../../tui/footer.ts";
import { actionOf, clicked, type Input, keyOf } from "../../../tui/input.ts";
import { wrap } from "../../../tui/text.ts";
import { indexOfDigit, moveIndex } from "../../cursor.ts";
import {
  type Intent,
  type Legend,
  type Screen,
  type ScreenContext,
  SUMMARY_WIDTH,
} from "../../screen.ts";
import { besidePanel, drawPanel, nameSpan, turnLegend, turnStatus } from "../../side_panel.ts";
import type { Appearance } from "../../ui.ts";
import { TIPS, tipsPage } from "./advice.ts";
import { colourOf } from "./appearance.ts";
import { boardSize, drawBoard, drawBotMarks } from "./picture.ts";
import { chosenPieces } from "./pieces.ts";
import {
  CELLS,
  CENTRE,
  freeCells,
  linesOf,
  seatToMove,
  SIDE,
  type TicTacToeView,
  winnerOf,
} from "../rules/board.ts";
import type { TicTacToeTypes } from "../rules/mod.ts";

type Context = ScreenContext<TicTacToeTypes>;

const PANEL_WIDTH = 36;
const RULES = "Take turns to mark a free cell. Three in a row, column or diagonal wins. " +
  "A full board is a tie.";
/** The panel shows one of these in each round. */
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

  draw(canvas: Canvas, view: TicTacToeView, context: Context): void {
    const { status, board, panel } = besidePanel(canvas, PANEL_WIDTH, boardSize);
    const pieces = chosenPieces(context.settings);
    const seat = context.outcome === null ? seatToMove(view) : null;
    const cursor = seat !== null && context.seats[seat].here ? { cell: this.#cursor, seat } : null;
    const latest = context.events.findLast((event) => event.type === "marked");
    drawBoard(board, { board: view.board, pieces, cursor, latest }, this.#appearance);
    drawBotMarks(board, context.marks, this.#appearance);
    if (context.isBoardOnly) return;
    const isToss = seat !== null && freeCells(view.board).length === CELLS;
    if (isToss) status.centre(0, "Coin toss: ", nameSpan(context, seat, this.#colourOf), " starts");
    else status.centre(0, ...turnStatus(context, this.#colourOf));
    // The pop-up at the end takes the panel's place.
    if (context.outcome === null) this.#drawPanel(panel, view, context);
  }

  legend(_view: TicTacToeView, context: Context): Legend {
    const pieces = chosenPieces(context.settings);
    const seats = turnLegend(context, this.#colourOf)
      .map((legend, seat) => ({ ...legend, symbol: pieces[seat].toUpperCase() }));
    return { seats };
  }

  popupArea(canvas: Canvas): Canvas {
    return besidePanel(canvas, PANEL_WIDTH, boardSize).panel;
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
    context: Context,
  ): Intent<number> | null {
    const bound = actionOf(input, this.#appearance.keys);
    const key = keyOf(input);
    if (bound === "tips" || clicked(input, "tips")) return { page: tipsPage(view) };
    this.#cursor = moveIndex(this.#cursor, bound ?? "", { rows: SIDE, columns: SIDE });
    const cell = bound === "place" || key === " "
      ? this.#cursor
      : clicked(input, "cell")?.[0] ?? indexOfDigit(key, CELLS);
    if (cell === undefined) return null;
    this.#cursor = cell;
    return { seat: context.seat, action: cell };
  }

  summary({ board }: TicTacToeView, { outcome, seats }: Context): string[] {
    if (outcome?.end === "full") return ["The board is full, and", "nobody has three in a row."];
    const winner = winnerOf(board);
    if (winner === null) return [];
    const isYou = seats[winner].here && !seats[1 - winner].here;
    const names = linesOf(board, winner).map(lineName);
    const lines = names[0] === names[1] ? "both diagonals" : names.join(" and ");
    return wrap(`${isYou ? "You" : seats[winner].name} took ${lines}.`, SUMMARY_WIDTH);
  }

  readonly #colourOf = (seat: Seat): Colour => colourOf(this.#appearance, seat);

  #drawPanel(canvas: Canvas, view: TicTacToeView, context: Context): void {
    const pieces = chosenPieces(context.settings);
    const tip = SHORT_TIPS[((CELLS - freeCells(view.board).length) >> 1) % SHORT_TIPS.length];
    const inside = drawPanel(canvas, context, {
      title: "TIC-TAC-TOE",
      colourOf: this.#colourOf,
      asideOf: (seat) => pieces[seat].toUpperCase(),
      text: [
        `  ${context.seats[view.first].name} won the toss`,
        "",
        "# RULES",
        RULES,
        "",
        "# TIP",
        tip,
      ],
    });
    if (!context.seats.some(({ here }) => here)) return;
    const button = inside.part(0, inside.height - 1, inside.width, 1);
    const label = ` [${keysLabel(this.#appearance.keys.tips)}] ${TIPS} `;
    button.centre(0, [label, { fg: canvas.theme.accent, reverse: true, bold: true }]);
    button.hotspot("tips");
  }
}

function lineName([first, second]: readonly number[]): string {
  if (second - first === 1) return `the ${["top", "middle", "bottom"][first / SIDE]} row`;
  if (second - first === SIDE) return `the ${["left", "middle", "right"][first]} column`;
  return "a diagonal";
}
