import { defineGame, seatColour, tileGrid } from "botcade/game";

const ROWS = 6;
const COLUMNS = 7;
/** The ways that a line can run, as steps down and to the right. */
const DIRECTIONS = [[0, 1], [1, 0], [1, 1], [1, -1]];

interface Cell {
  row: number;
  column: number;
}

/** The whole game. It must be JSON data, since it is saved, replayed and sent to bots. */
interface State {
  /** By row from the top, and then by column: the seat whose disc lies there, or null. */
  board: (number | null)[][];
  turn: number;
  /** Where the latest disc landed. */
  last: Cell | null;
  /** The discs that won the game. It is empty until then. */
  line: Cell[];
}

/** The discs of one colour that run on from `cell` in one direction, without `cell` itself. */
function runFrom(board: State["board"], cell: Cell, down: number, right: number): Cell[] {
  const next = { row: cell.row + down, column: cell.column + right };
  if (board[next.row]?.[next.column] !== board[cell.row][cell.column]) return [];
  return [next, ...runFrom(board, next, down, right)];
}

/** The line of four or more that passes through `cell`, or an empty list. */
function lineThrough(board: State["board"], cell: Cell): Cell[] {
  for (const [down, right] of DIRECTIONS) {
    const line = [
      cell,
      ...runFrom(board, cell, down, right),
      ...runFrom(board, cell, -down, -right),
    ];
    if (line.length >= 4) return line;
  }
  return [];
}

const grid = tileGrid({ rows: ROWS, columns: COLUMNS, cursor: "column" });

export default defineGame({
  id: "connectfour",
  title: "Connect Four",
  help: [
    "Be first to get four in a line. It may run across, down or aslant.",
    "",
    "Take turns to drop a disc into a column. A full board is a draw.",
  ],
  seats: [2],

  // Use `random` for all chance, and never Math.random, so that a game can be replayed.
  start: ({ random }): State => ({
    board: Array.from({ length: ROWS }, () => new Array(COLUMNS).fill(null)),
    turn: random.pick([0, 1]),
    last: null,
    line: [],
  }),

  toAct: (state) => [state.turn],

  // An action is a column that is not full, counted from 0.
  actions: (state) =>
    [...state.board[0].keys()].filter((column) => state.board[0][column] === null),

  // `actions` is by seat, and the arcade has checked that it is legal.
  play(state, actions) {
    const column = actions[state.turn]!;
    const row = state.board.findLastIndex((cells) => cells[column] === null);
    state.board[row][column] = state.turn;
    state.last = { row, column };
    state.line = lineThrough(state.board, state.last);
    state.turn = 1 - state.turn;
  },

  outcome(state) {
    if (state.line.length > 0) return { winner: 1 - state.turn, end: "four in a line" };
    return state.board[0].includes(null) ? null : { winner: null, end: "full board" };
  },

  // The rest is optional. Without it, the state is shown as text and the actions as a menu.
  draw(canvas, { state }, context) {
    grid.draw(canvas, context, ({ row, column }) => {
      const isHere = (cell: Cell | null): boolean => cell?.row === row && cell.column === column;
      return {
        seat: state.board[row][column],
        isNew: isHere(state.last),
        isLit: state.line.some(isHere),
      };
    });
  },

  input: (input, _view, context) => grid.pick(input, context)?.column,

  hints: [["←→", "aim"], ["Enter/1-7", "drop"]],

  // What a policy that is trained in Python sees: a plane of its own discs, and one of the other's.
  observation: ({ state, seat }) =>
    [seat, 1 - seat].map((owner) => state.board.map((row) => row.map((disc) => disc === owner))),

  // The picture beside the menu. Each letter is a pixel.
  emblem: {
    colours: { x: seatColour(0), o: seatColour(1) },
    rows: ["         xx", "      xx oo", "   xx oo oo", "xx oo oo xx"]
      .flatMap((row) => [row, row, ""]),
  },
});
