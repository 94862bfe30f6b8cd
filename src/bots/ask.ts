/** Asks a bot about one view: afresh, or after a replay's earlier views, which build its memory. */

import { reasonOf } from "../core/refusal.ts";
import type { GameState } from "../engine/game_state.ts";
import { type Mark, MarkBook, markSink } from "../engine/mark_book.ts";
import type { Seat } from "../engine/outcome.ts";
import { playbackOfViews } from "../engine/playback.ts";
import {
  Fault,
  type Move,
  PENDING,
  type Player,
  type PlayerContext,
  type PlayerSource,
} from "../engine/player.ts";
import type { FaultReport } from "../engine/result.ts";
import type { UnrankedRecording } from "../engine/start_match.ts";
import { noThinkingTime } from "../engine/thinking_time.ts";
import { sleep } from "../platform/clock.ts";

/**
 * How long to wait for a program's log, which comes through another pipe than its answers and may
 * lag behind them.
 */
const LOG_LAG_MS = 50;

export interface BotReply {
  /** The bot's action, as the game spells it. Null means no input, also after a fault. */
  action: unknown;
  marks: Mark[];
  log: string[];
  /** The bot's fault, which may be at an earlier step that it did not get past. */
  fault?: FaultReport;
  /** The earlier steps at which it answered otherwise than the replay has it. */
  departures: number[];
}

/** The context for a bot that is questioned outside a match. Its log and its marks are dropped. */
export function unwatchedContext(state: GameState, seat: Seat, seed: number): PlayerContext {
  const ignore = (): void => {};
  const thinkingTime = noThinkingTime();
  return {
    state,
    seat,
    seed,
    realTime: false,
    log: ignore,
    mark: null,
    thinkingTime,
    wake: ignore,
  };
}

/**
 * Asks a bot what it would do at `step`, where `seat` must act. The game follows the replay,
 * whatever the bot answers.
 */
export async function askAlongReplay(
  bot: PlayerSource,
  recording: UnrankedRecording,
  seat: Seat,
  step: number,
): Promise<BotReply> {
  const playback = playbackOfViews(recording);
  const { state } = playback;
  const interview = new Interview(bot, unwatchedContext(state, seat, recording.seed), step);
  for (; state.steps < step; playback.seek(playback.position + 1)) {
    if (!state.mustAct(seat)) continue;
    const answer = await interview.nextAction();
    if (answer instanceof Fault && answer.kind !== "illegal") return interview.reply(answer);
    const recorded = JSON.stringify(recording.tracks[seat].at(playback.position));
    const isSame = !(answer instanceof Fault) && JSON.stringify(answer.action) === recorded;
    if (!isSame) interview.departures.push(state.steps);
  }
  await sleep(LOG_LAG_MS);
  return await interview.askQuestion();
}

/**
 * Starts the bot on `state`, as on a loaded game, and asks for its first move. A caller that shows no
 * log turns off `awaitsLog`, which is quicker.
 */
export function askAfresh(
  bot: PlayerSource,
  state: GameState,
  seat: Seat,
  { seed = 0, awaitsLog = true } = {},
): Promise<BotReply> {
  return new Interview(bot, unwatchedContext(state, seat, seed), state.steps).askQuestion(
    awaitsLog,
  );
}

/** A bot in one seat, of which only the log and the marks of one step are kept. */
class Interview {
  readonly departures: number[] = [];
  readonly #context: PlayerContext;
  readonly #player: Player;
  readonly #book = new MarkBook();
  readonly #log: string[] = [];
  #wake = (): void => {};

  constructor(bot: PlayerSource, context: PlayerContext, step: number) {
    const log = (at: number, text: string): void => void (at === step && this.#log.push(text));
    const addMark = markSink(this.#book, context.seat, log);
    this.#context = context;
    this.#player = bot.createPlayer({
      ...context,
      log,
      mark: (at, mark) => void (at === step && addMark(at, mark)),
      wake: () => this.#wake(),
    });
  }

  async nextAction(): Promise<Move | Fault> {
    const { state, seat } = this.#context;
    this.#player.ask();
    let answer;
    while ((answer = this.#player.take()) === PENDING) {
      await new Promise<void>((resolve) => this.#wake = resolve);
    }
    if (typeof answer === "symbol") return { action: null };
    return answer instanceof Fault ? answer : checked(state, seat, answer);
  }

  async askQuestion(awaitsLog = true): Promise<BotReply> {
    const answer = await this.nextAction();
    if (awaitsLog) await sleep(LOG_LAG_MS);
    return this.reply(answer);
  }

  reply(answer: Move | Fault): BotReply {
    const { state, seat } = this.#context;
    const { departures } = this;
    const said = { marks: this.#book.moves[0]?.marks ?? [], log: this.#log, departures };
    if (!(answer instanceof Fault)) return { action: answer.action, ...said };
    const fault = { seat, kind: answer.kind, step: state.steps, message: answer.message };
    return { action: null, ...said, fault };
  }
}

function checked(state: GameState, seat: Seat, { action }: Move): Move | Fault {
  try {
    return { action: state.checkAction(seat, action, "bot") };
  } catch (error) {
    return new Fault("illegal", reasonOf(error));
  }
}
