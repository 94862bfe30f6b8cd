/** A view that was saved without its game, such as the output of `replay --view`. */

import * as v from "valibot";
import { Refusal } from "../core/refusal.ts";
import { ensure, integer, isRecord, parse } from "../core/schema.ts";
import { quote, withArticle } from "../core/wording.ts";
import { botSeats, definitionOf, type GameDefinition } from "../engine/definition.ts";
import type { GameState } from "../engine/game_state.ts";
import { copyJson } from "../engine/json_data.ts";
import type { Seat } from "../engine/outcome.ts";
import type { GameRules } from "../engine/rules.ts";
import { listedAction } from "../engine/views.ts";

export interface SavedViewHooks<View = unknown, Action = unknown> {
  /** Checks a view. Default: it must have the fields of a new game's view. */
  parse?: (raw: unknown) => View;
  /** Lists the legal actions. Default: those of a new game that `whyIllegal` allows. */
  actionsIn?: (view: View) => Action[];
}

export interface SavedViews {
  /** How many of the fields of this game's views `raw` has, as a share from 0 to 1. */
  likeness(raw: unknown): number;
  /** Returns a game that only shows the view `raw` to `seat`, and checks actions against it. */
  stateShowing(raw: unknown, seat: Seat): GameState;
}

/** The fields of every view of a game that lists its actions. */
const listedSchema = v.looseObject({
  seat: integer(),
  step: integer(),
  actions: v.array(v.unknown()),
});

export function savedViewsOf(
  game: GameRules & { savedViews?: SavedViewHooks },
  { start, options, seatCounts }: GameDefinition,
): SavedViews {
  const { parseAction, whyIllegal, savedViews: hooks = {} } = game;
  const newGame = (): GameState => start(options.initial, 0, botSeats(seatCounts[0]));
  const read = (raw: unknown): { view: unknown; actions: unknown[] } => {
    if (parseAction === undefined) return { view: raw, actions: parse(listedSchema, raw).actions };
    const sample = newGame();
    const [first] = sample.toAct;
    const view = hooks.parse?.(raw) ?? checkShape(raw, sample.view(first), "");
    const actions = refusingMisfits(() =>
      hooks.actionsIn?.(view) ??
        sample.legalActions(first).filter((action) => !whyIllegal?.(view, action))
    );
    return { view, actions };
  };
  return {
    likeness(raw): number {
      const fields = Object.keys(newGame().view(0) as object);
      return fields.filter((field) => isRecord(raw) && field in raw).length / fields.length;
    },
    stateShowing(raw, seat): GameState {
      const { view, actions } = read(raw);
      ensure(actions.length > 0, "no action is legal in this view");
      const { step, turn = 0 } = view as { step?: number; turn?: number };
      return definitionOf({
        id: game.id,
        seats: [seat + 1],
        start: () => view,
        toAct: () => [seat],
        steps: () => step ?? turn,
        view: () => copyJson(view),
        actions: () => actions,
        parseAction: parseAction ?? ((action) => listedAction(actions, action)),
        whyIllegal: (view, action) => refusingMisfits(() => whyIllegal?.(view, action) ?? null),
        play: () => {},
        outcome: () => null,
      }).start({}, 0, botSeats(seat + 1));
    },
  };
}

/** Refuses `raw` unless it has the fields and types of `sample`. A null field matches any type. */
function checkShape(raw: unknown, sample: unknown, path: string): unknown {
  const kindOf = (value: unknown): string =>
    value === null ? "null" : withArticle(Array.isArray(value) ? "list" : typeof value);
  const atPath = (problem: string): string => path === "" ? problem : `${path}: ${problem}`;
  ensure(raw !== undefined, atPath("is missing"));
  if (sample === null || (raw === null && path !== "")) return raw;
  ensure(
    kindOf(raw) === kindOf(sample),
    atPath(`found ${quote(raw)}, expected ${kindOf(sample)}`),
  );
  const pathTo = (key: string | number): string => path === "" ? `${key}` : `${path}.${key}`;
  if (Array.isArray(raw) && Array.isArray(sample)) {
    raw.forEach((item, index) => checkShape(item, sample[0] ?? null, pathTo(index)));
  } else if (isRecord(raw) && isRecord(sample)) {
    for (const [key, field] of Object.entries(sample)) {
      if (field !== undefined) checkShape(raw[key], field, pathTo(key));
    }
  }
  return raw;
}

/**
 * Runs rules on a view that a person may have edited, and refuses the view if they trip over it,
 * as they do over a grid with too few rows.
 */
function refusingMisfits<T>(judge: () => T): T {
  try {
    return judge();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new Refusal("the view's fields do not fit together; check its grids against its size");
  }
}
