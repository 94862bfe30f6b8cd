/** What a game tells a review: which bot judges it, and how a move is drawn and put into words. */

import { withArticle } from "../core/wording.ts";
import type { Judgement } from "../engine/bot.ts";
import type { GameState } from "../engine/game_state.ts";
import type { Seat } from "../engine/outcome.ts";
import type { GameEvent, GameRules } from "../engine/rules.ts";
import { TypedState } from "../engine/typed_state.ts";
import { canBeSearched } from "../engine/views.ts";
import { inlineText } from "./data_text.ts";

export interface ReviewHooks<View = unknown, Action = unknown> {
  /** The bundled bot whose `judge` is asked. Null if the game has no review. */
  judge: string | null;
  /** Returns what a judge's value stands for, as the graph's title. */
  measure?: (view: View) => string;
  /**
   * Returns `action` as a judge lists it: without what does not matter, such as a shout, and with
   * the move that no input stands for. Null if that move is not known.
   */
  plainAction?: (view: View, action: Action | null) => Action | null;
  /** Returns the cells to mark for `action`. */
  cellsOf?: (view: View, action: Action) => unknown[];
  /** Returns one sentence, of under 80 characters, on why `played` was a mistake. */
  explain?: (view: View, played: Judgement<Action>, best: Judgement<Action>) => string;
}

/** A game's review hooks with their defaults. */
export interface GameReview extends Required<ReviewHooks> {
  /** Returns the cause in a recent `died` event of `seat`, if there is one. */
  causeOfDeath(state: GameState, seat: Seat): string | undefined;
}

export function reviewOf(game: GameRules & { review?: ReviewHooks; input?: unknown }): GameReview {
  return {
    judge: canBeSearched(game) ? "hard" : null,
    measure: () => "chance of winning",
    plainAction: (_view, action) => action,
    // The standard screen finds the tile that a click would play this action on.
    cellsOf: (_view, action) => [{ action }],
    explain(_view, played, best): string {
      // A game with an `input` of its own may call its moves otherwise than its actions do.
      if (game.input !== undefined) return compareChances("This move", played, "another", best);
      const [playedName, bestName] = [played, best].map(({ action }) => inlineText(action));
      return compareChances(`Playing ${playedName}`, played, bestName, best);
    },
    ...game.review,
    causeOfDeath: (state, seat) =>
      TypedState.of(game, state).recentEvents(seat)
        .map(({ event }): GameEvent & { seat?: Seat; cause?: string } => event)
        .find((event) => event.type === "died" && event.seat === seat)?.cause,
  };
}

export function percent({ value }: Pick<Judgement, "value">): string {
  return `${Math.round(100 * value)}%`;
}

function chance(judgement: Judgement): string {
  return `${withArticle(percent(judgement))} chance`;
}

/**
 * The sentence for a judge that rates the chance of winning. `danger` says what the move ran into,
 * where the game can tell.
 */
export function compareChances(
  playedName: string,
  played: Judgement,
  bestName: string,
  best: Judgement,
  danger: string | null = null,
): string {
  const effect = played.value === 0
    ? "allowed a forced loss"
    : `cut the chance of winning to ${percent(played)}`;
  const better = best.value === 1 ? "would have won" : `kept ${chance(best)}`;
  return `${playedName} ${danger ?? effect}; ${bestName} ${better}.`;
}

/** The sentence for a judge that rates the odds of a hit. */
export function compareOdds(
  playedName: string,
  played: Judgement,
  bestName: string,
  best: Judgement,
): string {
  const odds = played.value === 0 ? "could not hit" : `had ${chance(played)} of a hit`;
  const better = best.value === 1 ? "was a sure hit" : `had ${chance(best)}`;
  return `The shot at ${playedName} ${odds}; ${bestName} ${better}.`;
}
