import type { LoadedBot } from "../bots/load.ts";
import { asUsage } from "../core/refusal.ts";
import type { Settings } from "../core/settings.ts";
import type { LogLine } from "../engine/log_book.ts";
import {
  type MatchSetup,
  type Recording,
  type SeatConfig,
  type StartedMatch,
  startMatch,
} from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import type { BotPool } from "./bot_pool.ts";
import { type Lane, playInOrder } from "./schedule.ts";
import type { Fixture, Played } from "./tournament.ts";

export interface Schedule {
  gameCount: number;
  fixtureAt(index: number): Fixture;
}

/** Who plays what, without a screen. */
export interface Run {
  game: Game;
  settings: Settings;
  pool: BotPool;
  jobs: number;
}

export interface RunObserver {
  /** Returns what is to take the log of a game that is about to start. */
  openLog(seed: number, seats: readonly SeatConfig[]): (line: LogLine) => void;
  /** Called as each game ends, which need not be in order. */
  onRecording(recording: Recording<Game>, isLast: boolean): Promise<void>;
  /** Called for each game in order, until it says "stop". */
  onPlayed(played: Played): "stop" | void;
}

export function playSchedule(run: Run, schedule: Schedule, observer: RunObserver): Promise<void> {
  const openLane = (): Lane<Played> => new BotLane(run, schedule, observer);
  return playInOrder(schedule.gameCount, run.jobs, openLane, observer.onPlayed);
}

/** Options that allow no such game are wrong usage. A bot's process that cannot start is not. */
function start(
  setup: MatchSetup<Game>,
  seed: number,
  bots: readonly LoadedBot[],
  onLog: (line: LogLine) => void,
): StartedMatch<Game> {
  try {
    return startMatch(setup, seed, bots, onLog);
  } catch (error) {
    asUsage(() => setup.game.start(setup.settings, seed, bots.map(() => "bot")));
    throw error;
  }
}

/** Keeps its processes from one game to the next, each for one bot in one seat. */
class BotLane implements Lane<Played> {
  readonly #run: Run;
  readonly #schedule: Schedule;
  readonly #observer: RunObserver;
  readonly #kept = new Map<string, LoadedBot>();
  #group = 0;

  constructor(run: Run, schedule: Schedule, observer: RunObserver) {
    this.#run = run;
    this.#schedule = schedule;
    this.#observer = observer;
  }

  async play(index: number): Promise<Played> {
    const { game, settings } = this.#run;
    const fixture = this.#schedule.fixtureAt(index);
    const bots = await this.#botsFor(fixture);
    const seats = bots.map(({ name, file }): SeatConfig => ({
      kind: "bot",
      name,
      bot: file.label,
    }));
    const onLog = this.#observer.openLog(fixture.seed, seats);
    const { match, thinkingTimes, recording } = start(
      { game, settings, seats },
      fixture.seed,
      bots,
      onLog,
    );
    const result = await match.run();
    await this.#observer.onRecording(recording(), index === this.#schedule.gameCount - 1);
    return { ...fixture, thinkingTimes, result };
  }

  [Symbol.dispose](): void {
    for (const bot of this.#kept.values()) bot.close();
    this.#kept.clear();
  }

  #botsFor({ bots, group }: Fixture): Promise<LoadedBot[]> {
    if (group !== this.#group) this[Symbol.dispose]();
    this.#group = group;
    return Promise.all(bots.map(async (bot, seat) => {
      const key = `${bot} ${seat}`;
      if (!this.#kept.has(key)) this.#kept.set(key, await this.#run.pool.take(bot));
      return this.#kept.get(key)!;
    }));
  }
}
