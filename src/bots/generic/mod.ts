/** The bots that a game gets without writing any. They run in bots' processes. */

import type { Bot } from "../../engine/bot.ts";
import { canBeSearched, type OpenView } from "../../engine/views.ts";
import type { AnyGameSpec } from "../../games/spec.ts";
import { judgeByTree, searchTree } from "./tree_search.ts";

type GenericBot = Bot<string, OpenView, unknown, unknown>;

const SIMULATIONS = { medium: 60, hard: 2000 };
/** A judge has this many times a move's simulations, since it must rate the bad actions too. */
const JUDGE_FACTOR = 4;

/** Each generic bot of a game by its name, as the default export of a bot's module. */
export function genericBots(rules: AnyGameSpec): Record<string, GenericBot> {
  const random: GenericBot = {
    game: rules.id,
    move: ({ actions }) => actions[Math.floor(Math.random() * actions.length)] ?? null,
  };
  const searcher = (simulations: number): GenericBot => ({
    game: rules.id,
    params: { simulations },
    start: (_view, { params }) => params.simulations,
    move: (view, budget = simulations) => searchTree(rules, view, Number(budget))[0].action,
    judge: (view, budget = simulations) => judgeByTree(rules, view, JUDGE_FACTOR * Number(budget)),
  });
  if (!canBeSearched(rules)) return { random };
  return { random, medium: searcher(SIMULATIONS.medium), hard: searcher(SIMULATIONS.hard) };
}
