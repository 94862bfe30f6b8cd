/** Puts one position of a replay to a bot, with its memory as it would have been. */

import { reasonOf } from "../core/refusal.ts";
import type { GameState } from "../engine/game_state.ts";
import { type Mark, MarkBook } from "../engine/mark_book.ts";
import type { Seat } from "../engine/outcome.ts";
import { playbackOfViews } from "../engine/playback.ts";
import { Fault, type Move, PENDING, type PlayerSource } from "../engine/player.ts";
import type { FaultReport } from "../engine/result.ts";
import { markSink, type Recording } from "../engine/start_match.ts";
import { noThinkingTime } from "../engine/thinking_time.ts";
import { sleep } from "../platform/clock.ts";

/** A program's log comes through another pipe than its answers, and may lag behind them. */
const LOG_LAG_MS = 50;

export interface BotReply {
  /** As the game spells it. Null is no input, also after a fault. */
  action: unknown;
  marks: Mark[];
  log: string[];
  /** It may be at an earlier step, which the bot did not get past. */
  fault?: FaultReport;
  /** The earlier steps at which it answered otherwise than the replay has it. */
  departures: number[];
}

/** `seat` must be one that acts at `step`. The game follows the replay, whatever the bot answers. */
export async function askBot(
  bot: PlayerSource,
  recording: Recording,
  seat: Seat,
  step: number,
): Promise<BotReply> {
  const playback = playbackOfViews(recording);
  const { state } = playback;
  const book = new MarkBook();
  const log: string[] = [];
  const addLine = (at: number, text: string): void => void (at === step && log.push(text));
  const addMark = markSink(book, seat, addLine);
  let wake = (): void => {};
  const player = bot.createPlayer({
    state,
    seat,
    seed: recording.seed,
    realTime: false,
    log: addLine,
    mark: (at, mark) => void (at === step && addMark(at, mark)),
    thinkingTime: noThinkingTime(),
    wake: () => wake(),
  });
  const nextAction = async (): Promise<Move | Fault> => {
    player.ask();
    let answer;
    while ((answer = player.take()) === PENDING) await new Promise<void>((go) => wake = go);
    if (typeof answer === "symbol") return { action: null };
    return answer instanceof Fault ? answer : checked(state, seat, answer);
  };
  const departures: number[] = [];
  const reply = (answer: Move | Fault): BotReply => {
    const marks = book.moves[0]?.marks ?? [];
    if (!(answer instanceof Fault)) return { action: answer.action, marks, log, departures };
    const fault = { seat, kind: answer.kind, step: state.steps, message: answer.message };
    return { action: null, marks, log, fault, departures };
  };

  for (; state.steps < step; playback.seek(playback.position + 1)) {
    if (!state.mustAct(seat)) continue;
    const answer = await nextAction();
    if (answer instanceof Fault && answer.kind !== "illegal") return reply(answer);
    const recorded = JSON.stringify(recording.tracks[seat].at(playback.position));
    const isSame = !(answer instanceof Fault) && JSON.stringify(answer.action) === recorded;
    if (!isSame) departures.push(state.steps);
  }
  await sleep(LOG_LAG_MS);
  const answer = await nextAction();
  await sleep(LOG_LAG_MS);
  return reply(answer);
}

function checked(state: GameState, seat: Seat, { action }: Move): Move | Fault {
  try {
    return { action: state.checkAction(seat, action, "bot") };
  } catch (error) {
    return new Fault("illegal", reasonOf(error));
  }
}
