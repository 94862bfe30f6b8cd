import { DIRECTIONS, type SnakeBot, type SnakeView } from "botcade/snake";
import { Field, NEVER, type Runner } from "../../bots/_duelist/field.ts";

/** Moves of each snake. */
const DEPTH = 3;
/** Scores, in cells. A head-on is as good as an even split of the board. */
const WIN = 1e6;
const DRAW = 0;

/**
 * A sparring partner that plays Snake as Tron. It neither seeks apples nor avoids them, so it stays
 * short. It searches three moves of each snake by alpha-beta, and counts the cells that it reaches
 * first, less those that its rival does. It knows that tails move, and that a meal holds one up.
 */
export default {
  game: "snake",
  start: (view) => new TerritorySearch(new Field(view)),
  move: (view, search) => DIRECTIONS[search.bestMove(view)],
} satisfies SnakeBot<TerritorySearch>;

class TerritorySearch {
  readonly field: Field;
  readonly #freeAt: Int32Array;
  /** How many cells of the board each place counts for. */
  readonly #weights: Int32Array;
  readonly #queues: Int32Array[];
  /** By depth, the move of each snake that last proved best. It is tried first. */
  readonly #myHints = new Uint8Array(DEPTH + 1);
  readonly #theirHints = new Uint8Array(DEPTH + 1);

  constructor(field: Field) {
    this.field = field;
    this.#freeAt = field.freeAt.slice();
    this.#weights = field.freeAt.slice();
    this.#queues = [field.freeAt.slice(), field.freeAt.slice()];
  }

  bestMove(view: SnakeView): number {
    this.field.load(view);
    this.#crop(view);
    this.#myHints[DEPTH] = DIRECTIONS.indexOf(view.me.heading);
    this.#myTurn(DEPTH, -Infinity, Infinity);
    return this.#myHints[DEPTH];
  }

  /**
   * On an empty board, a cell outside a box round both snakes goes to whoever gets the nearest cell
   * of that box. So flooding only the box gives the same counts, many times faster.
   */
  #crop({ width, height, walls, wraps, me, rivals }: SnakeView): void {
    const margin = wraps || walls.length > 0 ? Infinity : DEPTH + 1;
    const cells = [me, ...rivals].flatMap(({ body }) => body);
    const columns = weightsAlong(width, cells.map(({ x }) => x), margin);
    const rows = weightsAlong(height, cells.map(({ y }) => y), margin);
    for (let y = 0; y < height; y++) {
      for (let x = 0, place = this.field.placeOf({ x, y }); x < width; x++, place++) {
        this.#weights[place] = columns[x] * rows[y];
        if (this.#weights[place] === 0) this.field.freeAt[place] = NEVER;
      }
    }
  }

  #myTurn(depth: number, alpha: number, beta: number): number {
    if (depth === 0) return this.#lead();
    const { field, field: { me } } = this;
    const hint = this.#myHints[depth];
    let best = -Infinity;
    for (let turn = 0; turn < 4 && best < beta; turn++) {
      const move = (hint + turn) & 3;
      const mine = field.ahead(me, move);
      if (!field.canEnter(me, mine)) continue;
      const eats = field.hasApple(mine);
      if (eats) field.grow(me, 1);
      const score = this.#theirTurn(mine, depth, Math.max(alpha, best), beta);
      if (eats) field.grow(me, -1);
      if (score > best && score > alpha) this.#myHints[depth] = move;
      best = Math.max(best, score);
    }
    return Math.max(best, me.time - WIN);
  }

  #theirTurn(mine: number, depth: number, alpha: number, beta: number): number {
    const { field } = this;
    const rival = field.rival!;
    const hint = this.#theirHints[depth];
    let worst = WIN - rival.time;
    for (let turn = 0; turn < 4 && worst > alpha; turn++) {
      const move = (hint + turn) & 3;
      const theirs = field.ahead(rival, move);
      if (!field.canEnter(rival, theirs)) continue;
      const score = mine === theirs
        ? DRAW
        : this.#step(mine, rival, theirs, depth, alpha, Math.min(beta, worst));
      if (score < worst && score < beta) this.#theirHints[depth] = move;
      worst = Math.min(worst, score);
    }
    return worst;
  }

  #step(mine: number, rival: Runner, theirs: number, depth: number, alpha: number, beta: number) {
    const { field, field: { me } } = this;
    const eats = field.hasApple(theirs);
    if (eats) field.grow(rival, 1);
    let score = me.time - WIN;
    if (field.canEnter(me, mine)) {
      const [underMe, underRival] = [field.advance(me, mine), field.advance(rival, theirs)];
      score = this.#myTurn(depth - 1, alpha, beta);
      field.retreat(rival, underRival);
      field.retreat(me, underMe);
    }
    if (eats) field.grow(rival, -1);
    return score;
  }

  /** Floods from both heads. A cell that both reach at once counts for both. */
  #lead(): number {
    const { me, rival, exits } = this.field;
    const freeAt = this.#freeAt;
    const [mine, theirs] = this.#queues;
    freeAt.set(this.field.freeAt);
    mine[0] = me.head;
    theirs[0] = rival!.head;
    let [myTaken, myCells, theirTaken, theirCells] = [0, 1, 0, 1];
    for (let time = me.time + 1; myTaken < myCells || theirTaken < theirCells; time++) {
      const justMine = NEVER + time;
      for (const end = myCells; myTaken < end; myTaken++) {
        for (let exit = 4 * mine[myTaken], last = exit + 3; exit <= last; exit++) {
          const next = exits[exit];
          if (freeAt[next] <= time) freeAt[mine[myCells++] = next] = justMine;
        }
      }
      for (const end = theirCells; theirTaken < end; theirTaken++) {
        for (let exit = 4 * theirs[theirTaken], last = exit + 3; exit <= last; exit++) {
          const next = exits[exit];
          const free = freeAt[next];
          if (free <= time || free === justMine) freeAt[theirs[theirCells++] = next] = NEVER;
        }
      }
    }
    let lead = 0;
    for (let cell = 1; cell < myCells; cell++) lead += this.#weights[mine[cell]];
    for (let cell = 1; cell < theirCells; cell++) lead -= this.#weights[theirs[cell]];
    return lead;
  }
}

/** How many lines of the board each counts for, when those beyond `margin` join the last within. */
function weightsAlong(side: number, covered: number[], margin: number): Int32Array {
  const [first, last] = [Math.min(...covered) - margin, Math.max(...covered) + margin];
  const weights = new Int32Array(side);
  for (let line = 0; line < side; line++) weights[Math.min(Math.max(line, first), last)]++;
  return weights;
}
