import {
  type Direction,
  DIRECTIONS,
  type Move,
  safeMoves,
  type SnakeBot,
  type SnakeView,
} from "botcade/snake";
import { isTwisted, moveAmongTwists } from "../_champion/twists.ts";
import { dashCutsOff } from "./dash.ts";
import { Field } from "./field.ts";
import { stepsToHome } from "./home.ts";
import { Race } from "./race.ts";
import { Search } from "./search.ts";
import { showTerritory } from "./show_territory.ts";
import { type Stance, stanceOf } from "./stance.ts";

/** What things cost, in apples: a head-on, a step away from where it wants to be, a needless meal. */
const HEAD_ON = 25;
const STRAYING = 0.1;
const OVEREATING = 0.3;

interface Memory {
  field: Field;
  race: Race;
  search: Search;
  toHome: Int32Array;
}

/**
 * Races for apples until its lead is safe, and searches both snakes' moves to keep room for itself
 * and take the rival's away. README.md explains how.
 */
export default {
  game: "snake",
  start(view): Memory {
    const field = new Field(view);
    const toHome = stepsToHome(field);
    const memory = { field, race: new Race(field, view), search: new Search(field), toHome };
    // Starting has time to spare, so the slow first run of the code is made here.
    if (!isTwisted(view)) bestMove(view, memory);
    return memory;
  },
  move(view, memory) {
    // The field knows only a plain board.
    if (isTwisted(view)) return moveAmongTwists(view);
    showTerritory(view);
    return view.brawl && dashCutsOff(view) ? "dash" : bestMove(view, memory);
  },
} satisfies SnakeBot<Memory, Move>;

function bestMove(view: SnakeView, memory: Memory): Direction {
  const { field, search } = memory;
  field.load(view);
  const { me, bystanders } = field;
  const reverse = DIRECTIONS.indexOf(view.me.heading) ^ 2;
  const moves = [0, 1, 2, 3].filter((move) =>
    move !== reverse && field.canEnter(me, field.ahead(me, move))
  );
  // The field holds a bystander's tail up for a step, but following it is better than dying.
  if (moves.length === 0) return safeMoves(view)[0] ?? view.me.heading;
  const places = moves.map((move) => field.ahead(me, move));
  const stance = stanceOf(view);
  const choices = appeals(view, stance, places, memory).map((appeal, i) => {
    // The search leaves these rivals standing, so it would not see them come.
    const isContested = bystanders.some(({ head }) => field.distance(head, places[i]) === 1);
    return { move: moves[i], appeal: isContested ? appeal - HEAD_ON : appeal };
  });
  // A snake that would lose at the limit has nothing to fear from a draw.
  const isLosing = stance === "hunt" && view.me.length < view.rivals[0].length;
  return DIRECTIONS[search.choose(choices, isLosing ? 0 : -HEAD_ON).move];
}

/** What moving our head to each of `places` is worth, before any search. */
function appeals(view: SnakeView, stance: Stance, places: number[], memory: Memory): number[] {
  const { field, race, toHome } = memory;
  if (stance === "race") return race.appeals(view, places);
  return places.map((place) => {
    const steps = stance === "hold" ? toHome[place] : field.distance(place, field.rival!.head);
    return -STRAYING * steps - (field.hasApple(place) ? OVEREATING : 0);
  });
}
