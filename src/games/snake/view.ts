import { type Board, bodyPlace, HEADINGS, type Serpent } from "./board.ts";
import type { Cell, Snake, SnakeView } from "./types.ts";

/**
 * Shows a board to one seat. The same objects are filled in again for each step, so a view costs
 * nothing to make; every field is rewritten, so whatever a bot did to the last one is undone.
 */
export class Viewer {
  readonly #board: Board;
  readonly #cells: Cells;
  readonly #me: Portrait;
  readonly #rival: Portrait | null;
  readonly #apples: Cell[] = [];
  readonly #rivals: Snake[] = [];
  readonly #view: SnakeView;

  constructor(board: Board, seat: number) {
    const { width, height, step, snakes } = board;
    this.#board = board;
    this.#cells = new Cells(board);
    this.#me = new Portrait(snakes[seat], this.#cells);
    this.#rival = snakes.length > 1 ? new Portrait(snakes[1 - seat], this.#cells) : null;
    const apples = this.#apples as SnakeView["apples"];
    this.#view = { width, height, step, apples, me: this.#me.refresh(), rivals: this.#rivals };
  }

  view(): SnakeView {
    const board = this.#board;
    const view = this.#view;
    const apples = this.#apples;
    const rivals = this.#rivals;
    const rivalCount = this.#rival === null ? 0 : 1;
    for (let i = 0; i < board.apples.length; i++) apples[i] = this.#cells.at(board.apples[i]);
    if (apples.length !== board.apples.length) apples.length = board.apples.length;
    if (this.#rival !== null) rivals[0] = this.#rival.refresh();
    if (rivals.length !== rivalCount) rivals.length = rivalCount;
    view.width = board.width;
    view.height = board.height;
    view.step = board.step;
    view.apples = apples as SnakeView["apples"];
    view.me = this.#me.refresh();
    view.rivals = rivals;
    return view;
  }
}

/** One object for each cell, made when first needed, and again if a bot has written on it. */
class Cells {
  readonly #stride: number;
  readonly #made: (Cell | null)[];
  readonly #rows: Int16Array;

  constructor({ stride, cells }: Board) {
    this.#stride = stride;
    this.#made = new Array(cells.length).fill(null);
    this.#rows = new Int16Array(cells.length);
    for (let row = 0; row * stride < cells.length; row++) {
      this.#rows.fill(row, row * stride, (row + 1) * stride);
    }
  }

  at(place: number): Cell {
    const row = this.#rows[place];
    const x = place - row * this.#stride - 1;
    const y = row - 1;
    const cell = this.#made[place];
    return cell !== null && cell.x === x && cell.y === y ? cell : this.#made[place] = { x, y };
  }
}

/** A snake as a bot sees it. `body` is its own property, so spreading and JSON both keep it. */
class Portrait {
  readonly #serpent: Serpent;
  readonly #cells: Cells;
  readonly #snake: Snake;
  #body: Cell[] | null = null;

  constructor(serpent: Serpent, cells: Cells) {
    this.#serpent = serpent;
    this.#cells = cells;
    const rest = { head: cells.at(serpent.head), heading: HEADINGS[0], length: 0 };
    this.#snake = Object.defineProperty(rest, "body", Portrait.#BODY) as Snake;
    Portrait.#OWNERS.set(this.#snake, this);
  }

  refresh(): Snake {
    const snake = this.#snake;
    snake.head = this.#cells.at(this.#serpent.head);
    snake.heading = HEADINGS[this.#serpent.heading];
    snake.length = this.#serpent.length;
    this.#body = null;
    return snake;
  }

  #listBody(): Cell[] {
    const body: Cell[] = [];
    for (let back = 0; back < this.#serpent.size; back++) {
      body.push(this.#cells.at(bodyPlace(this.#serpent, back)));
    }
    return body;
  }

  // One pair of accessors for all snakes: a pair each would give every snake a shape of its own,
  // and the engine would stop optimising reads of the other fields.
  static readonly #OWNERS = new WeakMap<object, Portrait>();
  static readonly #BODY: PropertyDescriptor = {
    enumerable: true,
    get(this: Snake): Cell[] {
      const portrait = Portrait.#OWNERS.get(this)!;
      return portrait.#body ??= portrait.#listBody();
    },
    set(this: Snake, body: Cell[]): void {
      Portrait.#OWNERS.get(this)!.#body = body;
    },
  };
}
