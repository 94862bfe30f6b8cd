import { reasonOf, Refusal } from "../../core/refusal.ts";
import type { Result } from "../../engine/bot.ts";
import {
  type Answer,
  Fault,
  PENDING,
  type Player,
  type PlayerContext,
} from "../../engine/player.ts";
import { addMoveTime, noThinkingTime, type ThinkingTime } from "../../engine/thinking_time.ts";
import {
  fallbackMove,
  followRequest,
  type GameRequest,
  replyWith,
} from "../../integrations/battlesnake/host.ts";
import { after, freshSeed, now } from "../../platform/clock.ts";
import type { LoadedBot } from "../load.ts";
import { DEFAULT_START_MS, withoutMargin } from "../time_budget.ts";
import { GameRecorder } from "./game_recorder.ts";
import type { SpareBots } from "./spare_bots.ts";

/** A bot that fails this many moves in a row may be stuck, and gets a new process. */
const MOST_FAILURES = 3;
/** For how many moves after a late one a game counts as short of time. */
const MOVES_TO_RECOVER = 10;

interface HostedGameOptions {
  spares: SpareBots;
  /** The part of a request's timeout that is left to the network. */
  marginMs: number;
  /** How long the bot may now have to wait for a core. It is told of that much less time. */
  coreWaitMs: () => number;
  log: (step: number, text: string) => void;
  records: boolean;
}

/** How long a served bot's answers took, in whole milliseconds. */
export interface Latency {
  meanMs: number;
  slowestMs: number;
}

/** What the server says of a game that has ended. */
export interface HostedResult extends Result {
  /** How many moves the bot did not give, so that the fallback was played. */
  missed: number;
  /** From a request's arrival to its reply. */
  latency: Latency | null;
  /** As the other engine has reported it, which includes the network. */
  engineLatency: Latency | null;
}

/** One seat of a game that another engine runs, with a process of its own. */
export class HostedGame {
  readonly recorder: GameRecorder | null = null;
  readonly #options: HostedGameOptions;
  readonly #context: PlayerContext;
  readonly #latency = noThinkingTime();
  readonly #engineLatency = noThinkingTime();
  #missed = 0;
  #movesSinceLate = Infinity;
  #seated: { bot: LoadedBot; player: Player } | null = null;
  #isSeating = false;
  #isAsked = false;
  #isClosed = false;
  #failures = 0;
  /** Whether the bot has answered since the last reply, in time or not. */
  #isResponsive = false;
  /** Makes the waiting request check for an answer, or with `true` stop waiting. */
  #wake: (givesUp: boolean) => void = () => {};

  constructor(first: GameRequest, options: HostedGameOptions) {
    const { state, seat } = followRequest(null, first, "move", allowedMsOf(first, options));
    if (options.records) {
      this.recorder = new GameRecorder(first, seat, (text) => options.log(first.turn, text));
    }
    const log = (step: number, text: string): void => {
      this.recorder?.log(step, text);
      options.log(step, text);
    };
    this.#options = { ...options, log };
    this.#context = {
      state,
      seat,
      seed: freshSeed(),
      realTime: true,
      log,
      mark: this.recorder?.mark ?? null,
      thinkingTime: noThinkingTime(),
      wake: () => {
        this.#isResponsive = true;
        this.#wake(false);
      },
    };
    void this.#seat();
  }

  /** Whether the bot has lately been too slow for a move. */
  get isShortOfTime(): boolean {
    return this.#movesSinceLate < MOVES_TO_RECOVER;
  }

  /** Answers `/start` once the bot is ready, so that its first move has all of its time. */
  async start(request: GameRequest): Promise<void> {
    await this.#waitFor(now() + allowedMsOf(request, this.#options), () => false);
  }

  /** Returns the reply before the request's timeout. `receivedAt` is when the request came. */
  async move(request: GameRequest, receivedAt: number): Promise<unknown> {
    const allowedMs = allowedMsOf(request, this.#options);
    this.#follow(request, "move", receivedAt + allowedMs);
    // An answer that came too late for the last move is dropped, since it is no answer to this one.
    const stale = this.#take();
    if (stale instanceof Fault) this.#noteFault(stale);
    this.#isAsked = true;
    this.#seated?.player.ask();
    void this.#seat();
    let answer = PENDING as Answer;
    await this.#waitFor(receivedAt + allowedMs, () => {
      return (answer = this.#take()) === PENDING;
    });
    addMoveTime(this.#latency, now() - receivedAt);
    this.#movesSinceLate = answer === PENDING ? 0 : this.#movesSinceLate + 1;
    // A bot that is only slow keeps its process, since a new one would be slower still.
    if (answer === PENDING && this.#isResponsive) this.#failures = 0;
    this.#isResponsive = false;
    const { log } = this.#options;
    if (answer instanceof Fault) this.#noteFault(answer);
    else if (typeof answer === "symbol") log(request.turn, `no answer within ${allowedMs} ms`);
    else {
      try {
        const reply = replyWith(answer.action);
        this.#failures = 0;
        return reply;
      } catch (error) {
        log(request.turn, `fault (illegal): ${reasonOf(error)}`);
      }
    }
    this.#missed++;
    if (++this.#failures % MOST_FAILURES === 0) this.#unseat();
    return replyWith(fallbackMove(this.#context.state, this.#context.seat));
  }

  /** Tells the bot the result, and frees its process for another game. */
  end(request: GameRequest): HostedResult {
    this.#follow(request, "end", now());
    const { state: { outcome, scores, steps }, seat } = this.#context;
    const { winner, end } = outcome ?? { winner: null, end: "unknown" };
    const result = { seat, winner, scores, steps, end };
    const seated = this.#seated;
    if (seated !== null) {
      this.#seated = null;
      const cancel = after(DEFAULT_START_MS, seated.bot.close);
      void seated.player.end(result).then(() => {
        cancel();
        this.#options.spares.giveBack(seated.bot);
      }, (error) => this.#options.log(steps, reasonOf(error)));
    }
    this.close();
    const [latency, engineLatency] = [this.#latency, this.#engineLatency].map(latencyOf);
    return { ...result, missed: this.#missed, latency, engineLatency };
  }

  close(): void {
    this.#isClosed = true;
    this.#wake(true);
    this.#unseat();
  }

  /** Brings the state up to `request`. An earlier request that is still waiting stops doing so. */
  #follow(request: GameRequest, occasion: "move" | "end", dueAt: number): void {
    const [context, options] = [this.#context, this.#options];
    const timeLeftMs = (): number =>
      withoutMargin(Math.max(0, dueAt - now()), options.coreWaitMs());
    const allowedMs = allowedMsOf(request, options);
    context.state = followRequest(context.state, request, occasion, allowedMs, timeLeftMs).state;
    this.recorder?.add(request, occasion === "end");
    const reportedMs = Number(request.you.latency);
    if (this.#isAsked && reportedMs > 0) addMoveTime(this.#engineLatency, reportedMs);
    this.#wake(true);
  }

  /** Waits until the first wake at which `goesOn` is false, or until `deadline`. */
  #waitFor(deadline: number, goesOn: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const cancel = after(deadline - now(), () => this.#wake(true));
      this.#wake = (givesUp): void => {
        if (!givesUp && goesOn()) return;
        this.#wake = (): void => {};
        cancel();
        resolve();
      };
    });
  }

  /** Gives the bot a process if it has none. Its `start` gets the latest view, even in mid-game. */
  async #seat(): Promise<void> {
    if (this.#seated !== null || this.#isSeating) return;
    const { spares, log } = this.#options;
    this.#isSeating = true;
    const bot = await spares.take();
    this.#isSeating = false;
    if (bot instanceof Refusal) return log(this.#context.state.steps, bot.message);
    if (this.#isClosed) return spares.giveBack(bot);
    this.#seated = { bot, player: bot.createPlayer(this.#context) };
    if (this.#isAsked) this.#seated.player.ask();
  }

  /** The bot's answer. A failure of the machine costs this move, and must not stop the server. */
  #take(): Answer {
    try {
      return this.#seated?.player.take() ?? PENDING;
    } catch (error) {
      return new Fault("load", reasonOf(error));
    }
  }

  #unseat(): void {
    this.#seated?.bot.close();
    this.#seated = null;
  }

  /** Notes a fault. A bot that has only thrown an error keeps its process, and so its memory. */
  #noteFault({ kind, message }: Fault): void {
    this.#options.log(this.#context.state.steps, `fault (${kind}): ${message}`);
    if (kind !== "error" && kind !== "illegal") this.#unseat();
  }
}

function allowedMsOf({ game }: GameRequest, { marginMs }: HostedGameOptions): number {
  return withoutMargin(game.timeout, marginMs);
}

/** Returns null if there has been no answer. */
function latencyOf({ moves, totalMs, slowestMs }: ThinkingTime): Latency | null {
  if (moves === 0) return null;
  return { meanMs: Math.round(totalMs / moves), slowestMs: Math.round(slowestMs) };
}
