/** The runtime of a `--trusted` sandbox: one game's rules, and the bots that play it. */

import { type CallHooks, faultFor } from "../../engine/bot_runner.ts";
import { definitionOf } from "../../engine/definition.ts";
import { LocalPlayer } from "../../engine/local_player.ts";
import { LOG_LINES_KEPT, type LogLine } from "../../engine/log.ts";
import { listenToMarks } from "../../engine/mark.ts";
import { Fault, type Player, type PlayerContext } from "../../engine/player.ts";
import { type SeatConfig, startMatch } from "../../engine/start_match.ts";
import { addMoveTime } from "../../engine/thinking_time.ts";
import { TypedState } from "../../engine/typed_state.ts";
import type { Mirror } from "../../games/mirror.ts";
import type { GameSpec } from "../../games/spec.ts";
import type { Host, Runtime } from "../sandbox/protocol.ts";
import { BotModule, type Libraries } from "../sandbox/runtime/bot_module.ts";
import { type GuardedHost, guardHost } from "../sandbox/runtime/host.ts";
import { captureConsole, UncaughtErrors } from "../sandbox/runtime/logging.ts";
import { markSender } from "../sandbox/runtime/marking.ts";
import { Stopwatch } from "../sandbox/runtime/stopwatch.ts";
import { startLimit, TimeBudget, type TimeLimits, timeoutMessage } from "../time_budget.ts";
import type { Batch, GameReport } from "./protocol.ts";

/** Beside the bots' libraries, `libraries` has the `game`, and its `mirror` if it has one. */
export function createRuntime(unguarded: Host, libraries: Libraries): Runtime {
  const host = guardHost(unguarded);
  const session = new TrustedSession(host, libraries);
  return {
    handle: (line) =>
      void session.play(JSON.parse(line)).then(
        () => host.reply({ type: "done" }),
        (error) => host.reply({ type: "fault", ...faultFor(error) }),
      ),
    logUncaught: (error) => session.uncaught.tell(error),
  };
}

class TrustedSession {
  readonly uncaught = new UncaughtErrors((message) => this.#log(`uncaught: ${message}`));
  readonly #host: GuardedHost;
  readonly #libraries: Libraries;
  readonly #rules: GameSpec;
  readonly #stopwatch: Stopwatch;
  /** By the name of its script. */
  readonly #modules = new Map<string, BotModule>();
  /** The seat whose bot was called last. Whatever is logged or marked now is that bot's. */
  #caller!: PlayerContext;
  #calls = 0;

  constructor(host: GuardedHost, libraries: Libraries) {
    this.#host = host;
    this.#libraries = libraries;
    this.#rules = (libraries.game() as { default: GameSpec }).default;
    this.#stopwatch = new Stopwatch(host);
    captureConsole((text) => this.#log(text), () => this.#calls);
  }

  async play({ bots, games, settings, limits }: Batch): Promise<void> {
    const seats = bots.map((): SeatConfig => ({ kind: "bot", name: "" }));
    const setup = { game: definitionOf(this.#rules), settings, seats };
    const modules = bots.map(({ script }) =>
      this.#modules.getOrInsertComputed(
        script.name,
        () => new BotModule(script, this.#host, this.#libraries),
      )
    );
    const sources = bots.map(({ params }, seat) => ({
      createPlayer: (context: PlayerContext): Player => {
        const hooks = this.#hooksFor(context, limits);
        const load = (): ReturnType<BotModule["load"]> => {
          hooks.before(false);
          return modules[seat].load();
        };
        const view = this.#viewSource(context);
        return new LocalPlayer({ load, params, moveMs: limits.moveMs, hooks, view }, context);
      },
    }));
    const sendMark = markSender((mark) => this.#caller.mark?.(this.#caller.state.steps, mark));
    for (const { seed, keepsReplay } of games) {
      const log: LogLine[] = [];
      this.uncaught.startGame();
      listenToMarks(keepsReplay ? sendMark : null);
      const { match, thinkingTimes, recording } = startMatch(
        { ...setup, keepsMarks: keepsReplay },
        seed,
        sources,
        (line) => void (log.length < LOG_LINES_KEPT && log.push(line)),
      );
      const result = await match.run();
      this.#host.removeLeftovers();
      // Only the event loop reports a rejection that nobody awaits.
      await new Promise((resolve) => setImmediate(resolve));
      modules.forEach((module, seat) => module.noteThinking(thinkingTimes[seat].totalMs));
      const report: GameReport = { result, thinkingTimes, log };
      if (keepsReplay || result.fault !== undefined) {
        const { state, tracks, log, marks } = recording();
        report.replay = { state, tracks: tracks.map((track) => track.pack()), log, marks };
      }
      this.#host.send({ type: "game", report });
    }
  }

  #log(text: string): void {
    this.#caller.log(this.#caller.state.steps, text);
  }

  /** Times a seat's moves as a sandbox of its own would. */
  #hooksFor(context: PlayerContext, limits: TimeLimits): CallHooks {
    const budget = new TimeBudget(limits);
    return {
      before: (isMove) => {
        this.#caller = context;
        this.#calls++;
        this.#host.beat(isMove ? budget.limitMs : startLimit(limits));
        this.#stopwatch.start();
      },
      after: (isMove) => {
        if (!isMove) return null;
        const ms = this.#stopwatch.totalMs;
        if (!budget.spend(ms)) return new Fault("timeout", timeoutMessage(limits));
        addMoveTime(context.thinkingTime, ms);
        return null;
      },
    };
  }

  /**
   * Returns a function that makes a seat's view. It uses the game's mirror if there is one, since
   * that is faster than the rules.
   */
  #viewSource({ state, seat }: PlayerContext): () => unknown {
    const feed = this.#rules.mirror;
    if (feed === undefined) return () => state.view(seat);
    const mirror = (this.#libraries.mirror() as { default(): Mirror }).default();
    const { data } = TypedState.of(this.#rules, state);
    let since: number | null = null;
    return () => {
      mirror.receive(feed.update(data, seat, since));
      since = state.steps;
      return mirror.view();
    };
  }
}
