import { parseMessage } from "../../../core/json.ts";
import { Random } from "../../../core/random.ts";
import { Refusal } from "../../../core/refusal.ts";
import { ensure, isRecord } from "../../../core/schema.ts";
import { quote } from "../../../core/wording.ts";
import type { Rules, SeatKind } from "../../../engine/rules.ts";
import { DIRECTIONS, isDirection } from "./cells.ts";
import { follow, followedView, positionOf } from "./followed.ts";
import { spawnFood } from "./food.ts";
import { openingPosition } from "./opening.ts";
import { type Options, options } from "./options.ts";
import { outcomeOf } from "./outcome.ts";
import { kill } from "./phases.ts";
import { isAlive, MAX_SHOUT, MAX_SNAKES, type Turn } from "./position.ts";
import { parseRequest } from "./request.ts";
import { playTurn } from "./rulesets.ts";
import { loadState, saveState } from "./saved.ts";
import { type State, tickMsOf } from "./state.ts";
import type { Action, BattlesnakeEvent, BattlesnakeView, Direction } from "./types.ts";
import { viewOf } from "./view.ts";

export interface BattlesnakeTypes {
  id: "battlesnake";
  options: Options;
  state: State;
  action: Action;
  view: BattlesnakeView;
  event: BattlesnakeEvent;
}

export const rules: Rules<BattlesnakeTypes> = {
  id: "battlesnake",
  seatCounts: Array.from({ length: MAX_SNAKES }, (_, index) => index + 1),
  timing: { kind: "real time", tickMs: ({ tickMs }) => tickMs },
  hasSecrets: false,
  options,
  start(options: Options, seed: number, seats: readonly SeatKind[]): State {
    const foodRandom = Random.fromSeed(seed);
    const hazardRandom = Random.fromSeed(foodRandom.below(2 ** 32));
    const position = openingPosition(options, seats.length, foodRandom);
    const [tickMs, shouts] = [tickMsOf(options), seats.map(() => "")];
    return { options, tickMs, position, shouts, foodRandom, hazardRandom, followed: null };
  },
  toAct: ({ position }, seat) => isAlive(position.snakes[seat]),
  view: ({ position, shouts, options, followed }, seat) =>
    followed !== null ? followedView(followed, seat) : viewOf(position, shouts, options, seat),
  parseAction,
  whyIllegal: null,
  legalActions: () => [...DIRECTIONS],
  step(state: State, actions: readonly (Action | null)[]): BattlesnakeEvent[] {
    if (state.followed !== null) return readTurn(state, state.followed);
    const { options, position } = state;
    const shrinking = { everyNTurns: options.shrinkEveryNTurns, random: state.hazardRandom };
    const turn: Turn = { moves: actions.map(moveOf), events: [], shrinking };
    playTurn(options.ruleset, position, turn);
    spawnFood(position, options, state.foodRandom);
    state.shouts = actions.map(shoutOf);
    return turn.events;
  },
  removeSeats: ({ position }, seats) => seats.map((seat) => kill(position, seat, "fault")),
  steps: ({ position }) => position.turn,
  scores: ({ position }) => position.snakes.map(({ body }) => body.length),
  outcome: ({ position, options }) => outcomeOf(position, options),
  save: saveState,
  load: loadState,
};

/** In another engine's game the actions change nothing: its next request says what happened. */
function readTurn(state: State, before: NonNullable<State["followed"]>): BattlesnakeEvent[] {
  const [next, ...coming] = before.coming;
  ensure(next !== undefined, "the log has no more turns");
  const { followed, events } = follow(before, parseRequest(parseMessage(next)));
  state.followed = { ...followed, coming };
  state.position = positionOf(followed);
  return events;
}

function parseAction(raw: unknown): Action {
  if (isDirection(raw)) return raw;
  if (!isRecord(raw) || !isDirection(raw.move)) {
    throw new Refusal(
      `expected "up", "down", "left", "right" or {move, shout}, but got ${quote(raw)}`,
    );
  }
  const shout = raw.shout ?? "";
  ensure(typeof shout === "string", `a shout must be text, not ${quote(shout)}`);
  if (shout === "") return raw.move;
  return { move: raw.move, shout: shout.slice(0, MAX_SHOUT).toWellFormed() };
}

export function moveOf(action: Action | null): Direction | null {
  return typeof action === "string" ? action : action?.move ?? null;
}

function shoutOf(action: Action | null): string {
  return typeof action === "string" ? "" : action?.shout ?? "";
}
