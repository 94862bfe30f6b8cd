import { reasonOf } from "../../core/refusal.ts";
import type { Seat } from "../../engine/outcome.ts";
import { after, freshSeed, now } from "../../platform/clock.ts";
import { orElse } from "../../platform/files.ts";
import { listSaves, type Origin } from "../../store/saves.ts";
import { COUNT_MS } from "../play/countdown.ts";
import { GameSaver, SAVED } from "../play/game_saver.ts";
import { keepRecords } from "../play/keep_records.ts";
import type { ArcadeSetup, LiveMatch } from "../play/live_match.ts";
import { Pace, type Stepper } from "../play/pace.ts";
import type { Arcade } from "../shell/arcade.ts";
import { GUEST_LIMITS } from "../shell/guest.ts";

/** Longer than at one keyboard, since it is someone else's key that starts it. */
const COUNTDOWN_MS = 5 * COUNT_MS;

interface RoundListener {
  /** There is something new to draw. */
  onChange(): void;
  onEnd(): void;
  /** A fault of ours, which is to cost this table alone. */
  onError(error: unknown): void;
}

/** One game at a table. It has its own clock, so no terminal can hold it up. */
export class Round {
  readonly live: LiveMatch;
  readonly pace = new Pace(GUEST_LIMITS.speed);
  /** By seat. Each player has the game among their own saves. */
  readonly savers = new Map<Seat, GameSaver>();
  readonly #players: ReadonlyMap<Seat, Arcade>;
  readonly #listener: RoundListener;
  #isHeld = false;
  #isClosed = false;
  #cancelTimer = (): void => {};

  constructor(
    setup: ArcadeSetup,
    live: LiveMatch,
    players: ReadonlyMap<Seat, Arcade>,
    listener: RoundListener,
  ) {
    this.live = live;
    this.#players = players;
    this.#listener = listener;
    for (const [seat, arcade] of players) {
      const origin = earlierSave(arcade, setup);
      this.savers.set(seat, new GameSaver(arcade, { ...setup, origin }, live));
    }
    // A bot may answer in the middle of a step.
    live.onChange(() => queueMicrotask(() => this.#play()));
    this.#begin();
  }

  /** Whether every person is out, and bots play the rest. */
  get isLeftToBots(): boolean {
    const { game, match: { state } } = this.live;
    return game.realTime && [...this.#players.keys()].every((seat) => !state.mustAct(seat));
  }

  get isHeld(): boolean {
    return this.#isHeld;
  }

  /** Stops the clock, or starts it again after a countdown. */
  set isHeld(isHeld: boolean) {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    if (isHeld) this.live.countdownEnd = 0;
    else this.#begin();
  }

  give(seat: Seat, action: unknown): string | null {
    const refusal = this.live.give(seat, action);
    // Played at once, so that keys typed ahead meet the position that follows.
    if (refusal === null && !this.live.game.realTime) this.#play();
    return refusal;
  }

  /** Saves a game of turns for each player. Says whether all of them have it. */
  async save(): Promise<boolean> {
    const savers = [...this.savers.values()];
    if (savers.some(({ automatic }) => !automatic)) return false;
    return (await Promise.all(savers.map((saver) => saver.save()))).every((said) => said === SAVED);
  }

  /** Stops the clock and the bots. */
  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#cancelTimer();
    this.live[Symbol.dispose]();
  }

  #begin(): void {
    const { tickMs } = this.live.match.state;
    // Tables that start together would otherwise wait for each other's frames at every step.
    const start = now() + (tickMs === null ? 0 : COUNTDOWN_MS - freshSeed() % tickMs);
    this.pace.restart(start);
    this.live.countdownEnd = start;
  }

  #play(): void {
    const { match } = this.live;
    this.#cancelTimer();
    if (this.#isHeld || this.#isClosed || match.result !== null) return;
    try {
      const before = match.state.steps;
      const dueAt = this.pace.playDueSteps(this.#stepper);
      if (dueAt !== null) this.#cancelTimer = after(dueAt - now(), () => this.#play());
      if (match.result !== null) this.#finish().catch(this.#listener.onError);
      else if (match.state.steps !== before) this.#listener.onChange();
    } catch (error) {
      this.#listener.onError(error);
    }
  }

  readonly #stepper: Stepper = {
    intervalMs: () => this.live.askForStep(),
    step: () => this.live.match.advance(this.live.game.realTime && !this.isLeftToBots),
  };

  async #finish(): Promise<void> {
    const { match, started, run } = this.live;
    this.#listener.onEnd();
    const finished = { ...started.recording(), run, hasSave: false };
    const records = [...this.#players.values()].map(({ dataFolder, warnings }) =>
      keepRecords(dataFolder, finished)
        .catch((error) => warnings.push(`The result is not kept: ${reasonOf(error)}`))
    );
    try {
      await Promise.all([...records, match.announce()]);
    } finally {
      this.close();
    }
  }
}

/** A resumed game goes back to the file that this player has of it. */
function earlierSave({ dataFolder }: Arcade, { game, run }: ArcadeSetup): Origin | undefined {
  if (run === undefined) return undefined;
  return listSaves(dataFolder, game).map((listing) => orElse(() => listing.saved, null))
    .find((saved) => saved?.run === run)?.origin;
}
