import { type Direction, DIRECTIONS, nextCell, safeMoves, type SnakeView } from "botcade/snake";
import { Field } from "./field.ts";
import { Search } from "./search.ts";

/** What a head-on between equals costs, in apples. */
const HEAD_ON = 25;
/** What the move toward an apple is worth, on the search's scale. It is enough to lure it into traps. */
const APPETITE = 6;

/** MEDIUM's move in a brawl: the duelist's judgement of the next step alone, and a taste for `wanted`. */
export function moveAtAGlance(view: SnakeView, wanted: Direction | undefined): Direction {
  const field = new Field(view);
  const search = new Search(field);
  field.load(view);
  const worthOf = (move: Direction): number => {
    const place = field.placeOf(nextCell(view.me.head, move));
    const isContested = field.bystanders.some(({ head }) => field.distance(head, place) === 1);
    return search.rate(DIRECTIONS.indexOf(move), 0, -HEAD_ON) + (move === wanted ? APPETITE : 0) -
      (isContested ? HEAD_ON : 0);
  };
  const moves = safeMoves(view);
  const worths = moves.map(worthOf);
  return moves[worths.indexOf(Math.max(...worths))] ?? view.me.heading;
}
