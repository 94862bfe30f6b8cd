import { copyBoard, DIRECTIONS, type Judgement, type Move, type SnakeView } from "botcade/snake";
import { Field } from "../_duelist/field.ts";
import { DECIDED, Search } from "../_duelist/search.ts";
import { WayOut } from "./way_out.ts";

/** The nodes for each move among rivals: usually, and just before a lost position. */
const NODES = { calm: 8_000, decisive: 600_000 };
/** This many views before a lost position get the deepest search, since one of them lost the game. */
const DECISIVE_VIEWS = 3;
/** An open game is never rated surer than this. */
const SUREST = 0.85;
/** A search's score of this many apples makes a game about three quarters sure. */
const CLEAR_SCORE = 20;
/** Among three or more, a head-on leaves the game to the others. */
const HEAD_ON_IN_PARTY = -60;
/** The value of a lone snake's move that the search cannot decide, by how the game went on. */
const IN_DOUBT = { lostLater: 0.05, otherwise: 0.8 };

/** Rates a snake's moves. A review shows it the last view first, so it knows where to look closely. */
class Judge {
  #tools: { field: Field; search: Search; wayOut: WayOut; walls: string } | null = null;
  /** Where the head was in the view that was judged last, if every move lost there. */
  #lostHead: number | null = null;
  #decisiveViews = DECISIVE_VIEWS;

  rate(view: SnakeView): Judgement<Move>[] {
    const { field } = this.#toolsFor(view);
    field.load(view);
    const heading = DIRECTIONS.indexOf(view.me.heading);
    const moves = [heading, heading + 1 & 3, heading + 3 & 3];
    const places = moves.map((move) => field.ahead(field.me, move));
    const isAlone = view.rivals.length <= (view.hasRival ? 1 : 0);
    const values = moves.map((move, index) => {
      if (!field.canEnter(field.me, places[index])) return 0;
      if (isAlone) return this.#wayOutAfter(view, move);
      // The move that led to a lost view was lost too, even if this search cannot see that far.
      return places[index] === this.#lostHead ? 0 : this.#chanceAfter(view, move);
    });
    const best = Math.max(...values);
    this.#lostHead = best <= IN_DOUBT.lostLater ? field.me.head : null;
    if (this.#lostHead !== null) this.#decisiveViews = DECISIVE_VIEWS;
    else if (places.filter((place) => field.canEnter(field.me, place)).length > 1) {
      this.#decisiveViews--;
    }

    const judgements = moves.map((move, index): Judgement<Move> => {
      // The search has the rival guess every move, but a head-on needs a guess that may be wrong.
      const isGamble = view.brawl && values[index] === 0 && mayMeetRival(field, places[index]);
      return { action: DIRECTIONS[move], value: isGamble ? best / 3 : values[index] };
    });
    // The search knows no dash, so one is a mistake only if it crashes, and is never the advice.
    return view.brawl
      ? [...judgements, { action: "dash", value: dashCrashes(view) ? 0 : best }]
      : judgements;
  }

  #wayOutAfter(view: SnakeView, move: number): number {
    const isOpen = this.#tools!.wayOut.after(view, move);
    return isOpen === null
      ? IN_DOUBT[this.#lostHead === null ? "otherwise" : "lostLater"]
      : +isOpen;
  }

  #chanceAfter({ me, rivals, step, stepLimit }: SnakeView, move: number): number {
    const isDuel = rivals.length === 1;
    const nodes = this.#decisiveViews > 0 ? NODES.decisive : NODES.calm;
    const score = this.#tools!.search.rate(move, nodes, isDuel ? 0 : HEAD_ON_IN_PARTY);
    if (score < -DECIDED) return 0;
    if (score > DECIDED && isDuel) return 1;
    // At a step limit the longest snake wins, so a lead counts for more as the limit nears.
    const lead = me.length - Math.max(...rivals.map(({ length }) => length));
    const race = stepLimit === null ? 0 : 2 * lead / Math.sqrt(Math.max(1, stepLimit - step));
    return 0.5 + (SUREST - 0.5) * Math.tanh(score / CLEAR_SCORE + race);
  }

  /** A field holds its walls, so it is made again when a twist has changed them. */
  #toolsFor(view: SnakeView): { field: Field } {
    const walls = `${view.walls.length} ${view.exit?.isOpen}`;
    if (this.#tools?.walls !== walls) {
      const field = new Field(view);
      this.#tools = { field, search: new Search(field), wayOut: new WayOut(field), walls };
    }
    return this.#tools;
  }
}

function mayMeetRival(field: Field, place: number): boolean {
  return field.canEnter(field.me, place) && field.distance(field.rival!.head, place) === 1;
}

/** Whether a dash is fatal whichever way the rivals turn. */
function dashCrashes(view: SnakeView): boolean {
  return DIRECTIONS.every((turn) => !copyBoard(view).play("dash", ...view.rivals.map(() => turn)));
}

const judges = new WeakMap<object, Judge>();

/** Alone, 1 is a move that leaves a way out. Among rivals, a value is the chance of winning. */
export function judge(view: SnakeView, memory: object): Judgement<Move>[] {
  if (!judges.has(memory)) judges.set(memory, new Judge());
  return judges.get(memory)!.rate(view);
}
