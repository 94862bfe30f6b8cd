import type { Random } from "../../../core/random.ts";
import { ensure } from "../../../core/schema.ts";
import { counted } from "../../../core/wording.ts";
import type { DeclaredOutcome, Seat } from "../../../engine/outcome.ts";
import type { GameRules, PlayContext } from "../../../engine/rules.ts";
import { cellsWith, copyGrid } from "../../grid.ts";
import { isArrangement, legalActions, parseAction, whyIllegal } from "./actions.ts";
import { type Options, options } from "./options.ts";
import { placeFleet } from "./placement.ts";
import { parseSaved, type Saved } from "./saved.ts";
import {
  fireAt,
  isDestroyed,
  type Sea,
  seaOf,
  seaWith,
  seenByEnemy,
  shipAt,
  shipsAfloat,
} from "./sea.ts";
import type {
  Action,
  BattleshipsEvent,
  BattleshipsView,
  Cell,
  LayoutStatus,
  Shot,
} from "./types.ts";

/** Each shot adds this much to the counter that an exchange file stores. */
const COUNT_PER_SHOT = 2;

interface Side {
  sea: Sea;
  /** The shots that this side fired in its latest turn. */
  volley: Shot[];
  layout: LayoutStatus;
}

export interface State {
  readonly options: Options;
  readonly alone: boolean;
  readonly sides: readonly Side[];
  /** The seat that fires next. */
  turn: number;
  step: number;
  /** The exchange file's `step`. */
  counter: number;
  readonly random: Random;
}

export interface BattleshipsTypes {
  id: "battleships";
  hasSecrets: true;
  options: Options;
  state: State;
  action: Action;
  view: BattleshipsView;
  event: BattleshipsEvent;
}

export const rules: GameRules<BattleshipsTypes> = {
  id: "battleships",
  seats: [1, 2],
  options,
  start,
  toAct: (state) => [seatToAct(state)],
  view,
  parseAction,
  whyIllegal,
  actions: (state, seat) => legalActions(view(state, seat)),
  play(state: State, actions: readonly (Action | null)[]): BattleshipsEvent[] {
    const seat = seatToAct(state);
    const [action, side] = [actions[seat]!, state.sides[seat]];
    state.step++;
    if (isArrangement(action)) {
      side.sea = seaWith(state.options, action.ships);
      side.layout = "fixed";
    } else if (action === "ready") side.layout = "fixed";
    else if (action === "rearrange") side.sea = placeFleet(state.options, state.random) ?? side.sea;
    else return shoot(state, action);
    return [];
  },
  steps: (state) => state.step,
  scores: ({ alone, sides }) =>
    (alone ? [0] : [0, 1]).map((seat) => cellsWith(sides[1 - seat].sea.marks, "hit").length),
  outcome,
  save: ({ alone, sides, turn, step, counter, random }): Saved => ({
    alone,
    sides: sides.map(({ sea, volley, layout }) => ({
      marks: copyGrid(sea.marks),
      volley: copyShots(volley),
      layout,
    })),
    turn,
    step,
    counter,
    random: random.save(),
  }),
  load(raw: unknown, options: Options): State {
    const saved = parseSaved(raw, options);
    const sides = saved.sides.map(({ marks, ...rest }) => ({ sea: seaOf(marks), ...rest }));
    return { ...saved, options, sides };
  },
};

function start({ options, kinds, random }: PlayContext<Options>): State {
  const { rows, columns, ships, blocks } = options;
  // A first shot would take the second seat's chance away, so a person there is asked beforehand.
  const personal = kinds[1] === "person" ? "unconfirmed" : "open";
  const sides = [0, 1].map((seat): Side => {
    const sea = placeFleet(options, random);
    ensure(
      sea !== null,
      `no room was found for ${counted(ships, "ship")} of ${counted(blocks, "block")} in all on ` +
        `${rows} rows and ${columns} columns; set fewer ships or blocks, or a larger board`,
    );
    // Nobody fires at a person who plays alone, so there is nothing for them to arrange.
    const arranges = kinds[seat] === "person" && kinds.length > 1;
    return { sea, volley: [], layout: arranges ? personal : "fixed" };
  });
  return { options, alone: kinds.length === 1, sides, turn: 0, step: 0, counter: 0, random };
}

function seatToAct({ sides, turn }: State): Seat {
  const arranging = sides.findIndex(({ layout }) => layout === "unconfirmed");
  return arranging >= 0 ? arranging : turn;
}

function outcome({ sides }: State): DeclaredOutcome | null {
  const loser = sides.findIndex(({ sea }) => isDestroyed(sea));
  return loser < 0 ? null : { winner: 1 - loser, end: "sunk" };
}

function view(state: State, seat: Seat): BattleshipsView {
  const { rows, columns, fleet } = state.options;
  const [mine, enemy] = [state.sides[seat], state.sides[1 - seat]];
  const sizes = shipsAfloat(enemy.sea).map((ship) => ship.length);
  return {
    rows,
    columns,
    shipsLeft: sizes.length,
    blocksLeft: cellsWith(enemy.sea.marks, "ship").length,
    // The sizes are sorted, since the order in which the ships lie is a secret.
    afloat: fleet === "classic" ? sizes.sort((a, b) => b - a) : null,
    own: copyGrid(mine.sea.marks),
    target: seenByEnemy(enemy.sea),
    myTurn: seat === seatToAct(state) && outcome(state) === null,
    myVolley: copyShots(mine.volley),
    enemyVolley: copyShots(enemy.volley),
    layout: mine.layout,
    ...outcome(state) !== null && { survivors: cellsWith(enemy.sea.marks, "ship") },
  };
}

function copyShots(shots: readonly Shot[]): Shot[] {
  return shots.map((shot) => ({ ...shot }));
}

function shoot(state: State, cell: Cell): BattleshipsEvent[] {
  const seat = state.turn;
  const [side, { sea }] = [state.sides[seat], state.sides[1 - seat]];
  const shot = fireAt(sea, cell);
  if (side.volley.at(-1)?.result === "miss") side.volley = [];
  side.volley.push(shot);
  for (const each of state.sides) each.layout = "fixed";
  state.counter = Math.min(state.counter + COUNT_PER_SHOT, Number.MAX_SAFE_INTEGER);
  if (shot.result === "miss" && !state.alone) state.turn = 1 - seat;
  if (shot.result !== "sunk") return [{ type: shot.result, seat, cell }];
  return [{ type: "sank", seat, cell, ship: shipAt(sea, cell)!.map((part) => ({ ...part })) }];
}
