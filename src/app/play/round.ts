import type { Seat } from "../../engine/outcome.ts";
import { type Concession, describeConcession } from "../../engine/result.ts";
import { hasRemoteSeat } from "../../formats/save.ts";
import { after, now } from "../../platform/clock.ts";
import type { Arcade } from "../shell/arcade.ts";
import type { Stage } from "../shell/stage.ts";
import { GameSaver } from "./game_saver.ts";
import { keepRecords } from "./keep_records.ts";
import type { ArcadeSetup, LiveMatch } from "./live_match.ts";
import { MoveClock } from "./move_clock.ts";
import { type Pace, type Stepper, TURN_MS } from "./pace.ts";
import { SeriesScore } from "./series_score.ts";
import { warnNotKept } from "./wait_for_write.ts";

/** How long each number of a countdown is shown. */
export const COUNT_MS = 400;
export const COUNTDOWN_MS = 3 * COUNT_MS;
/** How long a summary stays up while only bots play. */
const READING_MS = 4000;
/** The key in `#holds` while a game waits for the player's first key press. */
const FIRST_KEY = {};

interface RoundOptions {
  /** By seat, the arcades that keep this game among their saves and records. Default: none. */
  keepers?: ReadonlyMap<Seat, Arcade>;
  /** The series that the game counts in. Default: a new one. */
  series?: SeriesScore;
  pace: Pace;
  /** The countdown before a real-time game starts or resumes. It is read again each time. */
  countdownMs?: number;
  /** In a game of turns, the time that a person has for each move. Absent or 0: no limit. */
  moveLimitMs?: number;
  onEnd?(): void;
  /** Called when a step throws. No screen is there to catch it, since a timer plays the steps. */
  onError(error: unknown): void;
}

/**
 * One game in play, at one terminal or several. It paces, pauses and saves the match. It runs on
 * its own timer, so a slow terminal cannot delay a step.
 */
export class Round implements Disposable {
  readonly live: LiveMatch;
  readonly pace: Pace;
  readonly series: SeriesScore;
  readonly savers = new Map<Seat, GameSaver>();
  /** Whether its people sit at more than one terminal. */
  readonly isShared: boolean;
  readonly moveClock: MoveClock | null;
  countdownEnd = 0;
  /** Whether the screen shows a summary, which the next step must wait for. */
  isBeingRead = (): boolean => false;
  /** Null until the game ends. Then it settles when records are written and bots have been told. */
  finished: Promise<unknown> | null = null;
  readonly #options: RoundOptions;
  /** The pauses in force: by whoever has paused the game, the reason that other terminals show. */
  readonly #holds = new Map<object, string>();
  /** The stages that show the game, and whether each rings its bell at the big moments. */
  readonly #stages = new Map<Stage, boolean>();
  #isClosed = false;
  #cancelTimer = (): void => {};

  /** `setup` is what `live` was started from. */
  constructor(setup: ArcadeSetup, live: LiveMatch, options: RoundOptions) {
    this.live = live;
    this.pace = options.pace;
    this.series = live.series = options.series ?? new SeriesScore();
    this.isShared = hasRemoteSeat(setup);
    this.#options = options;
    this.moveClock = options.moveLimitMs
      ? new MoveClock(options.moveLimitMs, () => this.concede(this.awaitedPeople, "time"))
      : null;
    for (const [seat, arcade] of options.keepers ?? []) {
      this.savers.set(seat, new GameSaver(arcade, setup, live));
    }
    live.match.observe({
      onStep: (_actions, events) => {
        this.moveClock?.restart();
        if (!events.some(({ type }) => live.game.bellEvents.includes(type))) return;
        for (const [stage, rings] of this.#stages) if (rings) stage.ring();
      },
    });
    // A bot may answer in the middle of a step, so the next one starts from a microtask.
    live.match.onWake(() => queueMicrotask(this.playDueSteps));
    this.#restartClock();
  }

  /** Whether bots play the rest: there is no person, or each is out of the game. */
  get isLeftToBots(): boolean {
    return this.live.seats.every(({ kind }, seat) => kind === "bot" || this.live.isOut(seat));
  }

  /** The people without whose actions a game of turns cannot go on. */
  get awaitedPeople(): Seat[] {
    const { seats, match } = this.live;
    return match.state.toAct.filter((seat) =>
      seats[seat].kind !== "bot" && this.live.waitsFor(seat)
    );
  }

  /** Why the game stands still, or null while it runs. */
  get holdReason(): string | null {
    return this.#holds.values().next().value ?? null;
  }

  /** Pauses the game for `reason`. Null ends `holder`'s pause; the game resumes after the last. */
  setHold(holder: object, reason: string | null): void {
    // A shared game of turns is never held. It waits anyway, and a hold would block the rival.
    if (this.isShared && !this.live.game.realTime) return;
    if (reason !== null) {
      // A pause takes the place of the wait for the first key, and ends with a countdown.
      this.#holds.delete(FIRST_KEY);
      this.#holds.set(holder, reason);
      this.countdownEnd = 0;
    } else if (this.#holds.delete(holder) && this.#holds.size === 0) this.#restartClock();
    this.#wakeStages();
  }

  /** Holds the game until `noteKey` starts it without a countdown. */
  waitForKey(): void {
    this.setHold(FIRST_KEY, "");
  }

  get waitsForKey(): boolean {
    return this.#holds.has(FIRST_KEY);
  }

  noteKey(): void {
    if (this.#holds.delete(FIRST_KEY)) this.#restartClock(0);
  }

  /** Takes the people in `seats` out of a game of turns, and ranks them last. */
  concede(seats: Seat[], cause: Concession["cause"]): void {
    const { match } = this.live;
    if (seats.length === 0 || this.#isClosed || match.result !== null) return;
    try {
      match.concede(seats, cause);
    } catch (error) {
      return this.#options.onError(error);
    }
    this.moveClock?.restart();
    for (const saver of this.savers.values()) saver.saveIfAutomatic();
    const news = describeConcession({ seats, cause }, this.live.seats);
    for (const stage of this.#stages.keys()) if (match.result === null) stage.announce(news);
    this.#wakeStages();
    this.playDueSteps();
  }

  /** Wakes `stage` whenever there is something new to draw, until the result is disposed of. */
  addViewer(stage: Stage, rings: boolean): Disposable {
    this.#stages.set(stage, rings);
    return { [Symbol.dispose]: () => this.#stages.delete(stage) };
  }

  /** Plays the steps that are due, and sets the timer for the next. */
  readonly playDueSteps = (): void => {
    const { match } = this.live;
    this.#cancelTimer();
    const isHeld = this.#holds.size > 0 && match.result === null;
    if (isHeld || this.#isClosed || this.finished !== null) return;
    try {
      const dueAt = this.pace.playDueSteps(this.#stepper);
      if (dueAt !== null) this.#cancelTimer = after(dueAt - now(), this.playDueSteps);
      if (match.result !== null) this.finished = this.#finish().catch(this.#options.onError);
    } catch (error) {
      this.#options.onError(error);
    }
  };

  /** Stops the clock and the bots. */
  [Symbol.dispose](): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#cancelTimer();
    this.moveClock?.setPaused(true);
    this.live[Symbol.dispose]();
  }

  readonly #stepper: Stepper = {
    intervalMs: () => {
      const { match, match: { state }, seats } = this.live;
      if (match.result !== null) return null;
      match.ask();
      if (this.isBeingRead()) return this.isLeftToBots ? READING_MS : null;
      return state.tickMs ?? (state.toAct.some((seat) => seats[seat].kind === "bot") ? TURN_MS : 0);
    },
    step: () => {
      const hasMoved = this.live.match.advance(this.live.game.realTime && !this.isLeftToBots);
      if (hasMoved) this.#wakeStages();
      return hasMoved;
    },
  };

  #restartClock(countdownMs = this.#options.countdownMs ?? COUNTDOWN_MS): void {
    this.countdownEnd = now() + (this.live.game.realTime ? countdownMs : 0);
    this.pace.restart(this.countdownEnd);
    queueMicrotask(this.playDueSteps);
  }

  async #finish(): Promise<void> {
    using _closing = this;
    const { match, started, run } = this.live;
    this.series.winners.push(match.result!.winner);
    this.#options.onEnd?.();
    const records = [...this.#options.keepers ?? []].map(([seat, arcade]) => {
      const savedRun = this.savers.get(seat)!.leavesSave ? run : null;
      return keepRecords(arcade.dataFolder, started.recording(), savedRun)
        .catch(warnNotKept(arcade, "The result"));
    });
    await Promise.all([...records, match.announce()]);
  }

  #wakeStages(): void {
    for (const stage of this.#stages.keys()) stage.wake();
  }
}
