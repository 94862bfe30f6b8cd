/** Trying moves in a game without secrets, from a bot's view. This runs in bots' processes. */

import { Random } from "../../core/random.ts";
import { quote } from "../../core/wording.ts";
import { copyJson, sortedJson } from "../../engine/json_data.ts";
import { mark } from "../../engine/mark.ts";
import { completeOutcome, type Outcome, type Seat } from "../../engine/outcome.ts";
import type { GameRules, PlayContext } from "../../engine/rules.ts";
import { type OpenView, viewWithActions } from "../../engine/views.ts";
import type { AnyGameSpec } from "../../games/spec.ts";

/** A view after a move has been tried. It is that of the first seat that must act next. */
export interface Position<State = unknown, Action = unknown> extends OpenView<State, Action> {
  toAct: Seat[];
  scores: number[];
  outcome: Outcome | null;
}

/** The context for `play`. A bot cannot know the game's generator, so chance comes from its own. */
export function contextFor(rules: GameRules, view: OpenView): PlayContext {
  const { seats = rules.seats[0], options = {} } = view;
  const random = Random.fromSeed(Math.floor(Math.random() * 2 ** 32));
  return { seats, kinds: new Array(seats).fill("bot"), options, random };
}

/**
 * What a bot may import as `botcade/ID`: `mark`, and in a game that shows its whole state,
 * `tryMove(view, action)` for the view's seat and `tryMoves(view, actions)` for several at once.
 */
export function botExports(rules: AnyGameSpec): Record<string, unknown> {
  if (rules.view !== undefined) return { mark };
  return {
    mark,
    tryMove: (view: OpenView, action: unknown): Position =>
      tryMoves(rules, view, Object.assign([], { [view.seat]: action })),
    tryMoves: (view: OpenView, actions: readonly unknown[]): Position =>
      tryMoves(rules, view, actions),
  };
}

function tryMoves(rules: GameRules, view: OpenView, given: readonly unknown[]): Position {
  const [state, context] = [copyJson(view.state), contextFor(rules, view)];
  if (rules.outcome(state) !== null) throw new Error("a move was tried in a game that is over");
  const actions = new Array(context.seats).fill(null);
  for (const seat of rules.toAct(state)) {
    const action = actions[seat] = copyJson(given[seat] ?? null);
    if (action === null && rules.tickMs !== undefined) continue;
    const [legal, wanted] = [rules.actions(state, seat), sortedJson(action)];
    if (legal.includes(action) || legal.some((other) => sortedJson(other) === wanted)) continue;
    throw new Error(
      `${quote(action)} was tried for seat ${seat}, whose actions are ${quote(legal)}`,
    );
  }
  rules.play(state, actions, context);
  const declared = rules.outcome(state);
  const toAct = declared === null ? [...rules.toAct(state)] : [];
  const [seat = view.seat] = toAct;
  const fields = {
    seat,
    step: view.step + 1,
    actions: toAct.length > 0 ? rules.actions(state, seat) : [],
  };
  return {
    ...viewWithActions(rules, state, context, fields) as OpenView,
    toAct,
    scores: [...rules.scores?.(state) ?? new Array(context.seats).fill(0)],
    outcome: declared && completeOutcome(declared, context.seats),
  };
}
