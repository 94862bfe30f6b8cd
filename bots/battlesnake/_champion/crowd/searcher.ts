import { type BattlesnakeView, type Direction, mark } from "botcade/battlesnake";
import { gridOf, MOVES } from "../grid.ts";
import { Position } from "../position.ts";
import { wayOf } from "../way.ts";
import type { Habits } from "./habits.ts";
import { modelFor } from "./model.ts";
import type { Rivals } from "./rivals.ts";
import { nearestTo } from "./threats.ts";
import { Tree, type TreeSettings } from "./tree.ts";

/** Chooses the moves by the tree search. It is made for one board and one number of snakes. */
export class CrowdSearcher {
  readonly position: Position;
  readonly tree: Tree;
  private readonly habits: Habits;
  /** What one try costs, counted in the nodes of a duel, so that a move takes about as long. */
  private readonly nodesATry: number;

  constructor(
    view: BattlesnakeView,
    private readonly nodes: number,
    settings: TreeSettings,
    private readonly rivals: Rivals,
  ) {
    const position = this.position = new Position(gridOf(view, false), view);
    const { network, habits } = modelFor(position);
    this.habits = habits;
    this.nodesATry = position.grid.area / 12 + 2.5 * position.snakes.length;
    this.tree = new Tree(position, network, settings, nodes / this.nodesATry);
  }

  suits(view: BattlesnakeView): boolean {
    return this.position.snakes.length === view.board.snakes.length;
  }

  /** `deadline` is a time of `Date.now`. */
  choose(view: BattlesnakeView, deadline = Infinity): Direction {
    const { position, tree, habits } = this;
    position.load(view);
    tree.survey.run();
    const theirHabits = this.rivals.watch(view, position, tree.survey.holdings, habits);
    const hasChoice = position.freeMoves(position.snakes[0]).length > 1;
    // With one way to go, a short search is enough to find it and to mark it.
    const tries = hasChoice ? this.nodes / this.nodesATry : 1;
    tree.grow([habits, ...theirHabits], tries, deadline);
    return MOVES[tree.bestMove()];
  }

  /** The chance of winning after `move` in the position as loaded, against the usual rivals. */
  rate(move: number, nodes: number): number {
    const habits = this.position.snakes.map(() => this.habits);
    this.tree.grow(habits, nodes / this.nodesATry, Infinity, move);
    return this.tree.chanceAfter(move);
  }

  /** Marks its territory, and the way that it expects itself and its nearest rival to go. */
  show(): void {
    const { position, position: { grid, snakes: [me] }, tree } = this;
    mark(() => {
      tree.survey.run();
      return tree.survey.cellsOf(0).map((cell) => grid.pointOf(cell));
    });
    mark(wayOf(tree, grid, nearestTo(position, me)), { colour: "red" });
    const chance = tree.chanceAfter(tree.bestMove());
    mark(wayOf(tree, grid, me), { colour: "white", label: `${Math.round(100 * chance)}%` });
  }
}
