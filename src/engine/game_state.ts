import { Refusal } from "../core/refusal.ts";
import { ensure, isRecord } from "../core/schema.ts";
import type { Settings } from "../core/settings.ts";
import { counted } from "../core/wording.ts";
import { type Outcome, outcomeByMerit, outcomeByWinner, type Seat } from "./outcome.ts";
import type { GameEvent, GameTypes, Rules, SeatKind } from "./rules.ts";

/** For how many steps an event is remembered, so that a screen can go on showing it. */
export const RECENT_STEPS = 32;

/** An event, and how many steps had been played once it had happened. */
export interface PastEvent<Event = GameEvent> {
  step: number;
  event: Event;
}

/** A game in progress, of whichever kind. It checks all that it is given. */
export interface GameState {
  readonly settings: Settings;
  readonly seatCount: number;
  readonly steps: number;
  readonly scores: number[];
  readonly outcome: Outcome | null;
  /** The time between steps; null in a game that waits for its players. */
  readonly tickMs: number | null;
  /** The seats that must act now. */
  readonly toAct: Seat[];
  mustAct(seat: Seat): boolean;
  view(seat: Seat): unknown;
  legalActions(seat: Seat): unknown[];
  /** `raw` as the game spells it. Refuses what `seat` may not play now. */
  checkAction(seat: Seat, raw: unknown, kind?: SeatKind): unknown;
  /** `actions` is by seat; null is no input. A refusal changes nothing. */
  step(actions: readonly unknown[]): GameEvent[];
  /** Ranks `seats` last. The others play on if the game allows it. */
  forfeit(seats: readonly Seat[]): void;
  save(): unknown;
  clone(): GameState;
}

/** One game's rules, bound to a state that only they touch. */
export class TypedState<T extends GameTypes> implements GameState {
  readonly seatCount: number;
  outcome: Outcome | null;
  /** The seats that have forfeited, in the groups in which they did. */
  #forfeits: readonly (readonly Seat[])[] = [];
  #history: readonly PastEvent<T["event"]>[] = [];

  constructor(readonly rules: Rules<T>, readonly settings: Settings, readonly data: T["state"]) {
    this.seatCount = rules.scores(data).length;
    this.outcome = rules.outcome(data);
  }

  /** The one place where a state gets its game's types back. */
  static of<T extends GameTypes>(rules: Rules<T>, state: GameState): TypedState<T> {
    if (state instanceof TypedState && state.rules === rules) return state;
    throw new TypeError(`this is not a game of ${rules.id}`);
  }

  get steps(): number {
    return this.rules.steps(this.data);
  }

  get scores(): number[] {
    return this.rules.scores(this.data);
  }

  get tickMs(): number | null {
    const { timing } = this.rules;
    return timing.kind === "turns" ? null : timing.tickMs(this.data);
  }

  get toAct(): Seat[] {
    const seats: Seat[] = [];
    for (let seat = 0; seat < this.seatCount; seat++) if (this.mustAct(seat)) seats.push(seat);
    return seats;
  }

  mustAct(seat: Seat): boolean {
    return this.outcome === null && this.rules.toAct(this.data, seat);
  }

  view(seat: Seat): T["view"] {
    return this.rules.view(this.data, seat);
  }

  legalActions(seat: Seat): T["action"][] {
    return this.mustAct(seat) ? this.rules.legalActions(this.data, seat) : [];
  }

  checkAction(seat: Seat, raw: unknown, kind?: SeatKind): T["action"] {
    if (!this.mustAct(seat)) throw new Refusal(`seat ${seat} is not to act now`);
    const action = this.rules.parseAction(raw);
    if (kind === "bot" && isRecord(action) && "personOnly" in action) {
      throw new Refusal("only a person may do that");
    }
    const reason = this.rules.whyIllegal?.(this.view(seat), action) ?? null;
    if (reason !== null) throw new Refusal(reason);
    return action;
  }

  step(actions: readonly unknown[]): T["event"][] {
    const { rules, seatCount } = this;
    ensure(this.outcome === null, "the game is over");
    if (actions.length > seatCount) {
      throw new Refusal(`found ${actions.length} actions for ${counted(seatCount, "seat")}`);
    }
    const checked: (T["action"] | null)[] = new Array(seatCount);
    for (let seat = 0; seat < seatCount; seat++) {
      const raw = actions[seat] ?? null;
      const mayPass = rules.timing.kind === "real time" || !this.mustAct(seat);
      checked[seat] = raw === null && mayPass ? null : this.checkAction(seat, raw);
    }
    return this.#update(rules.step(this.data, checked));
  }

  forfeit(seats: readonly Seat[]): void {
    const { removeSeats } = this.rules;
    this.#forfeits = [...this.#forfeits, seats];
    if (this.seatCount > 2 && removeSeats !== null) this.#update(removeSeats(this.data, seats));
    else this.outcome = this.#withForfeitsLast(outcomeByWinner(null, this.seatCount, "fault"));
  }

  /** What `seat` may know of the last `RECENT_STEPS`, oldest first. */
  recentEvents(seat: Seat): PastEvent<T["event"]>[] {
    return this.#recentHistory().filter(({ event }) => (event.onlyFor ?? seat) === seat);
  }

  save(): unknown {
    return this.rules.save(this.data);
  }

  clone(): TypedState<T> {
    const { rules, settings } = this;
    const data = rules.load(this.save(), rules.options.parse(settings));
    const copy = new TypedState(rules, settings, data);
    copy.outcome = structuredClone(this.outcome);
    copy.#forfeits = this.#forfeits;
    copy.#history = this.#history;
    return copy;
  }

  #update(events: T["event"][]): T["event"][] {
    if (events.length > 0) {
      const step = this.steps;
      this.#history = [...this.#recentHistory(), ...events.map((event) => ({ step, event }))];
    }
    const outcome = this.rules.outcome(this.data);
    if (outcome !== null) this.outcome = this.#withForfeitsLast(outcome);
    return events;
  }

  #recentHistory(): PastEvent<T["event"]>[] {
    const oldest = this.steps - RECENT_STEPS;
    return this.#history.filter(({ step }) => step > oldest);
  }

  /** Of two seats that forfeited, the later one ranks higher. */
  #withForfeitsLast({ ranks, end }: Outcome): Outcome {
    const merits = ranks.map((rank, seat) => {
      const group = this.#forfeits.findIndex((seats) => seats.includes(seat));
      return group < 0 ? this.seatCount - rank : group - this.#forfeits.length;
    });
    return outcomeByMerit(merits, end);
  }
}
