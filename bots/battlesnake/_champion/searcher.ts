import type { BattlesnakeView, Direction } from "botcade/battlesnake";
import { Evaluation } from "./evaluation.ts";
import { Grid, MOVES } from "./grid.ts";
import { canPack } from "./packed_flood.ts";
import { Playouts } from "./playouts.ts";
import { Position } from "./position.ts";
import { Search } from "./search.ts";

/** A position, its evaluation and its search, made for one board and one number of snakes. */
export class Searcher {
  readonly position: Position;
  readonly evaluation: Evaluation;
  readonly search: Search;
  /** Where there is one, it chooses the moves in place of `search`. */
  readonly playouts: Playouts | null;

  constructor(view: BattlesnakeView, readonly nodes: number) {
    const { width, height } = view.board;
    const wraps = /^wrapped(.constrictor)?$/.test(view.game.ruleset.name);
    this.position = new Position(new Grid(width, height, wraps, canPack(view)), view);
    this.evaluation = new Evaluation(this.position);
    this.search = new Search(this.position, this.evaluation, nodes);
    const isCrowdedConstrictor = this.position.isConstrictor && view.board.snakes.length > 2;
    this.playouts = isCrowdedConstrictor
      ? new Playouts(this.position, this.evaluation, nodes)
      : null;
  }

  suits(view: BattlesnakeView): boolean {
    const { snakes, grid } = this.position;
    return snakes.length === view.board.snakes.length && grid.isPacked === canPack(view);
  }

  /** `deadline` is a time of `Date.now`. */
  choose(view: BattlesnakeView, deadline = Infinity): Direction {
    this.position.load(view);
    return MOVES[(this.playouts ?? this.search).choose(deadline)];
  }
}
