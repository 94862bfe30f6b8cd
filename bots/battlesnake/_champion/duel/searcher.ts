import type { BattlesnakeView, Direction } from "botcade/battlesnake";
import { gridOf, MOVES } from "../grid.ts";
import { Position } from "../position.ts";
import { Evaluation } from "./evaluation.ts";
import { canPack } from "./packed_flood.ts";
import { Search } from "./search.ts";
import { show } from "./show.ts";

/** Chooses the moves in a duel, or alone. It is made for one board and one number of snakes. */
export class DuelSearcher {
  readonly position: Position;
  readonly evaluation: Evaluation;
  readonly search: Search;

  constructor(view: BattlesnakeView, nodes: number) {
    this.position = new Position(gridOf(view, canPack(view)), view);
    this.evaluation = new Evaluation(this.position);
    this.search = new Search(this.position, this.evaluation, nodes);
  }

  suits(view: BattlesnakeView): boolean {
    const { snakes, grid } = this.position;
    return snakes.length === view.board.snakes.length && grid.isPacked === canPack(view);
  }

  /** `deadline` is a time of `Date.now`. */
  choose(view: BattlesnakeView, deadline = Infinity): Direction {
    this.position.load(view);
    return MOVES[this.search.choose(deadline)];
  }

  /** Marks what the last search found. */
  show(): void {
    show(this.position, this.evaluation.flood, this.search);
  }
}
