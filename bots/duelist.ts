import { type Direction, DIRECTIONS, type SnakeBot, type SnakeView } from "botcade/snake";
import { Field } from "./_duelist/field.ts";
import { Race } from "./_duelist/race.ts";
import { Search } from "./_duelist/search.ts";

interface Memory {
  field: Field;
  race: Race;
  search: Search;
}

/**
 * Races for the apples that it can win, and searches both snakes' moves to keep room for itself
 * and take the rival's away. docs/duelist.md explains how.
 */
export default {
  game: "snake",
  start(view): Memory {
    const field = new Field(view);
    const memory = { field, race: new Race(field, view), search: new Search(field) };
    // Starting has time to spare, so the slow first run of the code is made here.
    bestMove(view, memory);
    return memory;
  },
  move: bestMove,
} satisfies SnakeBot<Memory>;

function bestMove(view: SnakeView, { field, race, search }: Memory): Direction {
  field.load(view);
  const { me, offsets } = field;
  const reverse = DIRECTIONS.indexOf(view.me.heading) ^ 2;
  const moves = [0, 1, 2, 3].filter((move) =>
    move !== reverse && field.canEnter(me, me.head + offsets[move])
  );
  if (moves.length === 0) return view.me.heading;
  const appeals = race.appeals(view, moves.map((move) => me.head + offsets[move]));
  return DIRECTIONS[search.choose(moves.map((move, i) => ({ move, appeal: appeals[i] }))).move];
}
