/** Has a judge rate one seat's views of a recorded game, and compares that with what was played. */

import pLimit from "p-limit";
import { unwatchedContext } from "../bots/ask.ts";
import type { LoadedBot } from "../bots/load.ts";
import { Refusal, refusalOf } from "../core/refusal.ts";
import type { Judgement } from "../engine/bot.ts";
import { isSameJson } from "../engine/json_data.ts";
import type { Seat } from "../engine/outcome.ts";
import { type Playback, playbackOfViews } from "../engine/playback.ts";
import { Fault } from "../engine/player.ts";
import { faultsOf } from "../engine/result.ts";
import type { Recording } from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import { byLoss, isMistake, type Moment, type SeatReview } from "./moments.ts";

/** Of a longer game, only this many of the last steps are judged. */
const STEPS_JUDGED = 10_000;
/**
 * A game is judged from its end, but can only be played forward. So its views are collected this
 * many steps at a time.
 */
const BLOCK_STEPS = 50;

/** All reviews together think on one core, which leaves the others to the games being played. */
const oneAtATime = pLimit(1);

/** One move of the reviewed seat. */
interface Turn {
  step: number;
  view: unknown;
  /** The action, as a judge lists it. */
  played: unknown;
  /** Whether the seat went out of the game by a move that the recording does not hold. */
  isUnseenDeath: boolean;
}

/**
 * Fills in `review`, starting at the end of the game, where it was most likely lost.
 * `shouldContinue` is called after each move, and stops the work by returning false.
 */
export async function judgeSeat(
  bot: LoadedBot,
  recording: Recording<Game>,
  review: SeatReview,
  shouldContinue: () => boolean = () => true,
): Promise<void> {
  const { game, seed } = recording;
  const playback = playbackOfViews(recording);
  const { firstStep, length } = playback;
  const judge = bot.createJudge!(unwatchedContext(playback.state.clone(), review.seat, seed));
  const failure = ({ kind, message }: Fault, step: number): Refusal =>
    new Refusal(`the judge ${bot.file.label} faulted (${kind}) at step ${step}: ${message}`);
  const startFault = await oneAtATime(() => judge.start());
  if (startFault !== null) throw failure(startFault, firstStep);

  const first = Math.max(0, length - STEPS_JUDGED);
  for (let end = length; end > first; end -= BLOCK_STEPS) {
    playback.seek(Math.max(first, end - BLOCK_STEPS));
    for (const turn of turnsUntil(end, playback, recording, review.seat).reverse()) {
      const judgements = await oneAtATime(() => judge.judge(turn.step, turn.view, turn.played));
      if (judgements instanceof Fault) throw failure(judgements, turn.step);
      const problem = refusalOf(() => addTurn(review, game, turn, judgements));
      if (problem !== null) throw failure(new Fault("illegal", problem), turn.step);
      review.progress = (firstStep + length - turn.step - 1) / (length - first);
      if (!shouldContinue()) return;
    }
  }
  review.progress = 1;
}

/** Plays on to the position `end`, and returns the moves that `seat` made on the way. */
function turnsUntil(
  end: number,
  playback: Playback,
  { game, tracks, result }: Recording<Game>,
  seat: Seat,
): Turn[] {
  const turns: Turn[] = [];
  while (playback.position < end) {
    const { state, state: { steps: step }, position } = playback;
    const view = state.mustAct(seat) ? state.view(seat) : undefined;
    playback.seek(position + 1);
    const hasForfeited = faultsOf(result)
      .some((fault) => fault.seat === seat && fault.step === step);
    const action = tracks[seat].at(position);
    // In a game of turns, no action means that the seat has just conceded.
    if (view === undefined || hasForfeited || (action === null && !game.realTime)) continue;
    const played = game.review.plainAction(view, action);
    const isUnseenDeath = played === null && !!game.review.causeOfDeath(playback.state, seat);
    turns.push({ step, view, played, isUnseenDeath });
  }
  return turns;
}

/**
 * Adds a judged move to `review`. A move that the judge does not list, such as a fleet's layout, is
 * left out.
 */
function addTurn(review: SeatReview, game: Game, turn: Turn, judgements: Judgement[]): void {
  const [best] = judgements;
  const played = turn.isUnseenDeath
    ? { action: null, value: 0 }
    : judgements.find(({ action }) => isSameJson(action, turn.played));
  if (played === undefined || best === undefined) return;
  review.measure ||= game.review.measure(turn.view);
  review.values.push([turn.step, rounded(played.value)]);
  if (!isMistake(played, best)) return;
  // A user's judge may name anything, and the game's hooks take only legal actions.
  const action = game.savedViews.stateShowing(turn.view, review.seat)
    .checkAction(review.seat, best.action, "bot");
  const bad = judgements.filter((other) => isMistake(other, best)).map(({ action }) => action);
  review.moments.push({
    ...momentOf(game, turn, played, { ...best, action }),
    seat: review.seat,
    bad,
  });
  review.moments.sort(byLoss);
}

function momentOf(
  { review: { explain, cellsOf } }: Game,
  { step, view, isUnseenDeath }: Turn,
  played: Judgement,
  best: Judgement,
): Omit<Moment, "seat" | "bad"> {
  return {
    step,
    played: played.action,
    best: best.action,
    loss: rounded(best.value - played.value),
    sentence: isUnseenDeath
      ? `The move that the log leaves out was fatal; ${best.action} was better.`
      : explain(view, played, best),
    cells: {
      played: isUnseenDeath ? [] : cellsOf(view, played.action),
      best: cellsOf(view, best.action),
    },
  };
}

function rounded(value: number): number {
  return Math.round(1000 * value) / 1000;
}
