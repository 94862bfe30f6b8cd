import { reasonOf } from "../core/refusal.ts";
import type { GameState } from "./game_state.ts";
import type { Seat } from "./outcome.ts";
import { type Answer, Fault, NO_INPUT, PENDING, type Player } from "./player.ts";
import { type Concession, endOf, type FaultReport, type MatchResult } from "./result.ts";
import type { GameEvent, SeatKind } from "./rules.ts";

/** Something that follows a match's steps, such as a recorder, an autosave or a spectator. */
export interface MatchObserver {
  /** Called after each step, with the actions by seat. */
  onStep(actions: readonly unknown[], events: readonly GameEvent[]): void;
}

/**
 * The game loop: it asks the seats that must act, checks their actions, steps the game and tells
 * the observers. It has no clock. For real time, its caller chooses when to `advance`.
 */
export class Match {
  readonly state: GameState;
  result: MatchResult | null = null;
  readonly #kinds: readonly SeatKind[];
  readonly #players: readonly Player[];
  readonly #observers = new Set<MatchObserver>();
  readonly #faults: FaultReport[] = [];
  readonly #concessions: Concession[] = [];
  /** By seat, the cause in its `died` event. */
  readonly #deaths = new Map<unknown, string>();
  readonly #answers: Answer[];
  #asked = false;
  #onWake: () => void = () => {};

  /** A player calls `wake` whenever its answer may have become ready. */
  constructor(
    state: GameState,
    kinds: readonly SeatKind[],
    createPlayer: (seat: Seat, wake: () => void) => Player,
  ) {
    this.state = state;
    this.#kinds = kinds;
    this.#players = Array.from(
      { length: state.seatCount },
      (_, seat) => createPlayer(seat, () => this.#onWake()),
    );
    this.#answers = this.#players.map(() => PENDING);
    this.#updateResult();
  }

  /** Adds `observer`, and returns a function that removes it again. */
  observe(observer: MatchObserver): () => void {
    this.#observers.add(observer);
    return () => this.#observers.delete(observer);
  }

  /** `listener` is called whenever it may be worth trying `advance` again. */
  onWake(listener: () => void): void {
    this.#onWake = listener;
  }

  /** Asks the players for their next actions, unless they have been asked already. */
  ask(): void {
    if (this.#asked || this.result !== null) return;
    this.#asked = true;
    for (let seat = 0; seat < this.#players.length; seat++) {
      const acts = this.state.mustAct(seat);
      this.#answers[seat] = acts ? PENDING : NO_INPUT;
      if (acts) this.#players[seat].ask();
    }
  }

  /**
   * Plays one step if every answer is in, and says whether the game moved on. At a deadline it
   * plays anyway, and a missing answer is no input.
   */
  advance(atDeadline = false): boolean {
    if (this.result !== null) return false;
    this.ask();
    if (!this.#collectAnswers() && !atDeadline) return false;
    this.#asked = false;
    const knownFaults = this.#faults.length;
    const actions = this.#answers.map((answer, seat) => this.#actionOf(answer, seat));
    if (this.#faults.length > knownFaults) {
      this.state.forfeit(this.#faults.slice(knownFaults).map(({ seat }) => seat));
    }
    // In a game of turns, the seat that faulted may have been the only one to act.
    const canStep = this.state.tickMs !== null || actions.some((action) => action !== null);
    if (this.state.outcome === null && canStep) this.#step(actions);
    this.#updateResult();
    return true;
  }

  /** Takes `seats` out of a game of turns at once, in turn or not, and ranks them last. */
  concede(seats: Seat[], cause: Concession["cause"]): void {
    if (this.result !== null) return;
    // The other seats' answers still stand. If no other seat was to act, the next must be asked.
    if (this.state.toAct.every((seat) => seats.includes(seat))) this.#asked = false;
    for (const seat of seats) this.#answers[seat] = NO_INPUT;
    this.#concessions.push({ seats, step: this.state.steps, cause });
    this.state.forfeit(seats);
    this.#updateResult();
  }

  /** Plays to the end as fast as the players answer, and tells them the result. */
  async run(): Promise<MatchResult> {
    while (true) {
      while (this.advance());
      if (this.result !== null) break;
      await new Promise<void>((resolve) => this.onWake(resolve));
    }
    await this.announce();
    return this.result;
  }

  /** Tells every player how the game ended. */
  async announce(): Promise<void> {
    if (this.result === null) return;
    const { winner, scores, steps, end } = this.result;
    await Promise.all(
      this.#players.map((player, seat) =>
        player.end({ seat, winner, scores: [...scores], steps, end })
      ),
    );
  }

  /** Takes the answers that are ready, and returns whether all of them are in. */
  #collectAnswers(): boolean {
    const answers = this.#answers;
    for (let seat = 0; seat < answers.length; seat++) {
      if (answers[seat] === PENDING) answers[seat] = this.#players[seat].take();
    }
    return !answers.includes(PENDING);
  }

  /** Returns a seat's checked action, or null for none. It records a fault or an illegal action. */
  #actionOf(answer: Answer, seat: Seat): unknown {
    if (typeof answer === "symbol") return null;
    if (answer instanceof Fault) return this.#noteFault(seat, answer);
    try {
      return this.state.checkAction(seat, answer.action, this.#kinds[seat]);
    } catch (error) {
      return this.#noteFault(seat, new Fault("illegal", reasonOf(error)));
    }
  }

  #noteFault(seat: Seat, { kind, message }: Fault): null {
    this.#faults.push({ seat, kind, step: this.state.steps, message });
    return null;
  }

  #step(actions: readonly unknown[]): void {
    const events = this.state.step(actions);
    for (const event of events) {
      if (event.type !== "died" || !("cause" in event && "seat" in event)) continue;
      if (typeof event.cause === "string") this.#deaths.set(event.seat, event.cause);
    }
    for (const observer of this.#observers) observer.onStep(actions, events);
  }

  #updateResult(): void {
    const { state } = this;
    if (state.outcome === null) return;
    this.result = { steps: state.steps, scores: state.scores, ...state.outcome };
    if (this.#faults.length > 0) this.result.fault = this.#faults[0];
    if (this.#faults.length > 1) this.result.faults = this.#faults;
    // With one or two seats, `end` already gives the cause of a single death.
    if (this.#deaths.size > (state.seatCount > 2 ? 0 : 1)) {
      this.result.deaths = this.#players.map((_, seat) => this.#deaths.get(seat) ?? null);
    }
    if (this.#concessions.length > 0) this.result.concessions = this.#concessions;
    this.result.end = endOf(state.outcome, this.result);
  }
}
