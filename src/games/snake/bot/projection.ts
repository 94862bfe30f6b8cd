import type { Seat } from "../../../engine/outcome.ts";
import { type Board, bodyOf, type SnakeState } from "../rules/board.ts";
import { cellAt, type Grid, placeAt } from "../rules/grid.ts";
import type { Cell, Snake, SnakeView } from "../rules/types.ts";
import { buildView } from "../rules/view.ts";

/** The source of one `Snake` object's body, with the body cached as of the step `asOf`. */
interface BodySource {
  list(): Cell[];
  board: Board;
  cells: Cell[];
  asOf: number;
}

const bodySources = new WeakMap<object, BodySource>();
/** A cache of one cell object for each place, so that listing a body allocates only the list. */
const cellsByGrid = new WeakMap<Grid, Cell[]>();

/**
 * Views of a board that cost the same at any length: a body is listed only when it is read. Each
 * is valid until the board's next step, since the objects for the snakes are filled in again.
 */
export class SnakeProjection {
  readonly #board: Board;
  readonly #seat: Seat;
  readonly #cells: Cell[];
  readonly #snakes: Snake[];

  constructor(board: Board, seat: Seat) {
    const { grid } = board;
    if (!cellsByGrid.has(grid)) {
      cellsByGrid.set(grid, Array.from(grid.ground, (_, place) => cellAt(grid, place)));
    }
    this.#board = board;
    this.#seat = seat;
    this.#cells = cellsByGrid.get(grid)!;
    this.#snakes = board.snakes.map((state) => {
      const fields = {
        head: this.#cellOf(state.head),
        heading: state.heading,
        length: state.length,
      };
      const list = (): Cell[] => bodyOf(board, state).map(this.#cellOf);
      bodySources.set(fields, { list, board, cells: [], asOf: -1 });
      return Object.defineProperty(fields, "body", LAZY_BODY) as Snake;
    });
  }

  view(): SnakeView {
    return buildView(this.#board, this.#seat, this.#cellOf, this.#snakeOf);
  }

  /** Returns the cached cell for `place`, or a new one if a bot has changed it. */
  readonly #cellOf = (place: number): Cell => {
    const { grid } = this.#board;
    const cell = this.#cells[place];
    const isIntact = placeAt(grid, cell) === place && cell.x >= 0 && cell.x < grid.width;
    return isIntact ? cell : this.#cells[place] = cellAt(grid, place);
  };

  readonly #snakeOf = ({ head, heading, length }: SnakeState, seat: Seat): Snake => {
    const snake = this.#snakes[seat];
    snake.head = this.#cellOf(head);
    snake.heading = heading;
    snake.length = length;
    return snake;
  };
}

/**
 * `body` is a snake's own property, so spreading and JSON both keep it. All snakes share these
 * accessors: a pair each would give each a shape of its own, and slow the reading of every field.
 */
const LAZY_BODY: PropertyDescriptor = {
  enumerable: true,
  get(this: Snake): Cell[] {
    const source = bodySources.get(this);
    if (source === undefined) return Object.getPrototypeOf(this).body;
    if (source.asOf !== source.board.step) {
      source.asOf = source.board.step;
      source.cells = source.list();
    }
    return source.cells;
  },
  set(this: Snake, cells: Cell[]): void {
    const source = bodySources.get(this);
    if (source === undefined) Object.defineProperty(this, "body", { value: cells, writable: true });
    else Object.assign(source, { cells, asOf: source.board.step });
  },
};
