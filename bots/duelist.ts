import { type Direction, DIRECTIONS, type SnakeBot, type SnakeView } from "botcade/snake";
import { Field } from "./_duelist/field.ts";
import { Race } from "./_duelist/race.ts";
import { Search } from "./_duelist/search.ts";
import { showTerritory } from "./_duelist/show_territory.ts";

/** What it costs, in apples, to risk a head-on with a rival that the search leaves standing. */
const HEAD_ON = 25;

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
  move(view, memory) {
    showTerritory(view);
    return bestMove(view, memory);
  },
} satisfies SnakeBot<Memory>;

function bestMove(view: SnakeView, { field, race, search }: Memory): Direction {
  field.load(view);
  const { me, bystanders } = field;
  const reverse = DIRECTIONS.indexOf(view.me.heading) ^ 2;
  const moves = [0, 1, 2, 3].filter((move) =>
    move !== reverse && field.canEnter(me, field.ahead(me, move))
  );
  if (moves.length === 0) return view.me.heading;
  const places = moves.map((move) => field.ahead(me, move));
  const choices = race.appeals(view, places).map((appeal, i) => {
    const isContested = bystanders.some(({ head }) => field.distance(head, places[i]) === 1);
    return { move: moves[i], appeal: isContested ? appeal - HEAD_ON : appeal };
  });
  return DIRECTIONS[search.choose(choices).move];
}
