import { Random } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import { ensure, isRecord } from "../core/schema.ts";
import type { Settings } from "../core/settings.ts";
import { counted } from "../core/wording.ts";
import { GameError, type GameState, type PlayedEvent, RECENT_STEPS } from "./game_state.ts";
import { copyJson } from "./json_data.ts";
import { optionSetOf } from "./options.ts";
import {
  completeOutcome,
  type Outcome,
  outcomeByMerit,
  outcomeByWinner,
  type Seat,
} from "./outcome.ts";
import type { GameEvent, GameRules, GameTypes, PlayContext, SeatKind } from "./rules.ts";
import { loadState, type Progress, saveState } from "./saved_state.ts";
import { hasSecrets, listedAction, viewWithActions } from "./views.ts";

const DEFAULT_STEP_LIMIT = 10_000;

/** An event, and how many steps had been played once it had happened. */
interface PastEvent<Event = GameEvent> {
  step: number;
  event: Event;
}

/** The `GameState` of one game's rules. It supplies the default for each member they leave out. */
export class TypedState<T extends GameTypes> implements GameState {
  readonly seatCount: number;
  outcome: Outcome | null = null;
  readonly #progress: Progress;
  readonly #context: PlayContext<T["options"]>;
  readonly #stepLimit: number;
  /** The rules' answer to `toAct`, which is asked once a step. */
  #acting: readonly Seat[] = [];
  /** The seats that have forfeited, but that the rules still count. The engine acts for them. */
  #absent: readonly Seat[] = [];
  #history: readonly PastEvent<T["event"]>[] = [];
  /** Set once the rules have failed, after which the state can be neither played nor saved. */
  #failure: GameError | null = null;

  /** A loaded game with a `save` of its own has no `progress`, since its `data` holds all that. */
  constructor(
    readonly rules: GameRules<T>,
    readonly settings: Settings,
    readonly data: T["state"],
    progress: Progress = { kinds: [], step: 0, random: Random.fromSeed(0), forfeits: [] },
    options: T["options"] = optionSetOf(rules.options).parse(settings),
  ) {
    const { scores, save, stepLimit = DEFAULT_STEP_LIMIT } = rules;
    const { kinds, random } = this.#progress = progress;
    const seats = this.seatCount = kinds.length || scores!(data).length;
    this.#context = { seats, kinds, random, options };
    this.#stepLimit = save !== undefined || kinds.includes("person") ? Infinity : stepLimit;
    this.#update();
    if (progress.forfeits.length > 0 && !this.#removesSeats) this.#goOnWithoutAbsent();
  }

  /** Goes on from what `save` returned. */
  static load<T extends GameTypes>(
    rules: GameRules<T>,
    settings: Settings,
    saved: unknown,
  ): TypedState<T> {
    const options = optionSetOf(rules.options).parse(settings);
    const { data, progress } = rules.load === undefined
      ? loadState(rules, saved)
      : { data: rules.load(saved, options), progress: undefined };
    return new TypedState(rules, settings, data, progress, options);
  }

  /** Returns `state` with the types of `rules`. It throws if the state is of another game. */
  static of<T extends GameTypes>(rules: GameRules<T>, state: GameState): TypedState<T> {
    if (state instanceof TypedState && state.rules.id === rules.id) return state;
    throw new TypeError(`this is not a game of ${rules.id}`);
  }

  get steps(): number {
    return this.rules.steps?.(this.data) ?? this.#progress.step;
  }

  get scores(): number[] {
    return this.rules.scores?.(this.data).slice() ?? new Array(this.seatCount).fill(0);
  }

  get tickMs(): number | null {
    const { tickMs = null } = this.rules;
    return typeof tickMs === "function" ? tickMs(this.data) : tickMs;
  }

  get toAct(): Seat[] {
    const seats: Seat[] = [];
    for (let seat = 0; seat < this.seatCount; seat++) if (this.mustAct(seat)) seats.push(seat);
    return seats;
  }

  mustAct(seat: Seat): boolean {
    return this.#acting.includes(seat) &&
      (this.#absent.length === 0 || !this.#absent.includes(seat));
  }

  view(seat: Seat): T["view"] {
    const { rules, data } = this;
    try {
      if (rules.parseAction !== undefined && rules.view !== undefined) {
        return rules.view(data, seat);
      }
      const fields = { seat, step: this.steps, actions: this.legalActions(seat) };
      return copyJson(viewWithActions(rules, data, this.#context, fields));
    } catch (error) {
      throw this.#noteFailure(error);
    }
  }

  legalActions(seat: Seat): T["action"][] {
    if (!this.mustAct(seat)) return [];
    const actions = this.rules.actions(this.data, seat);
    return this.rules.parseAction === undefined ? copyJson([...actions]) : [...actions];
  }

  checkAction(seat: Seat, raw: unknown, kind?: SeatKind): T["action"] {
    if (!this.mustAct(seat)) throw new Refusal(`seat ${seat} is not to act now`);
    const { parseAction, whyIllegal, isAlwaysLegal } = this.rules;
    try {
      const action = parseAction === undefined ? this.#listedAction(seat, raw) : parseAction(raw);
      if (kind === "bot" && isRecord(action) && "personOnly" in action) {
        throw new Refusal("only a person may do that");
      }
      if (isAlwaysLegal?.(action)) return action;
      const reason = whyIllegal?.(this.view(seat), action) ?? null;
      if (reason !== null) throw new Refusal(reason);
      return action;
    } catch (error) {
      throw this.#noteFailure(error);
    }
  }

  step(actions: readonly unknown[]): T["event"][] {
    const { seatCount } = this;
    if (this.#failure !== null) throw this.#failure;
    ensure(this.outcome === null, "the game is over");
    if (actions.length > seatCount) {
      throw new Refusal(`found ${actions.length} actions for ${counted(seatCount, "seat")}`);
    }
    const checked: (T["action"] | null)[] = new Array(seatCount);
    for (let seat = 0; seat < seatCount; seat++) {
      const raw = actions[seat] ?? null;
      const mayPass = this.rules.tickMs !== undefined || !this.mustAct(seat);
      checked[seat] = raw === null && mayPass ? null : this.checkAction(seat, raw);
    }
    this.#progress.step++;
    const events = this.#play(checked);
    if (this.#absent.length > 0) this.#playAbsentTurns();
    return events;
  }

  forfeit(seats: readonly Seat[]): void {
    // A player may have reported the rules' failure as its own fault, and must not be blamed.
    if (this.#failure !== null) throw this.#failure;
    this.#progress.forfeits = [...this.#progress.forfeits, seats];
    if (this.#removesSeats) this.#update(this.rules.removeSeats!(this.data, seats));
    else this.#goOnWithoutAbsent();
  }

  hasForfeited(seat: Seat): boolean {
    return this.#progress.forfeits.some((seats) => seats.includes(seat));
  }

  /** Returns the events of the last `RECENT_STEPS` that `seat` may know, oldest first. */
  recentEvents(seat: Seat): PastEvent<T["event"]>[] {
    return this.#recentHistory().filter(({ event }) => (event.onlyFor ?? seat) === seat);
  }

  save(): unknown {
    if (this.#failure !== null) throw this.#failure;
    return this.rules.save?.(this.data) ?? saveState(this.rules, this.data, this.#progress);
  }

  clone(): TypedState<T> {
    const copy = TypedState.load(this.rules, this.settings, this.save());
    copy.outcome = this.outcome && { ...this.outcome, ranks: [...this.outcome.ranks] };
    copy.#acting = [...this.#acting];
    copy.#progress.forfeits = this.#progress.forfeits;
    copy.#absent = this.#absent;
    copy.#history = this.#history;
    return copy;
  }

  /** Whether the rules themselves take a seat that has forfeited out of the game. */
  get #removesSeats(): boolean {
    return this.seatCount > 2 && typeof this.rules.removeSeats === "function";
  }

  /** Acts for the seats that have forfeited, or ends the game if it cannot go on without them. */
  #goOnWithoutAbsent(): void {
    const { rules, seatCount } = this;
    this.#absent = this.#progress.forfeits.flat();
    const canGoOn = seatCount > 2 && rules.removeSeats !== null;
    const remaining = canGoOn ? seatCount - this.#absent.length : 0;
    if (remaining > 0) this.#playAbsentTurns();
    if (remaining < 2 && this.outcome === null) {
      this.#finish(outcomeByWinner(null, seatCount, "fault"));
    }
  }

  /** Checks an action against the list of legal ones. On a clock, null is legal too. */
  #listedAction(seat: Seat, raw: unknown): T["action"] {
    const legal = this.legalActions(seat);
    if (legal.includes(raw) || (raw === null && this.rules.tickMs !== undefined)) return raw;
    return listedAction(legal, raw);
  }

  /** Plays `actions`. In a game of turns, an absent seat plays its first legal action. */
  #play(actions: (T["action"] | null)[]): T["event"][] {
    const { rules, data } = this;
    try {
      if (this.#absent.length > 0 && rules.tickMs === undefined) {
        for (const seat of this.#acting.filter((seat) => this.#absent.includes(seat))) {
          actions[seat] = copyJson(rules.actions(data, seat)[0]);
        }
      }
      // The rules may keep an action in their state and change it, but a replay needs it as it was.
      const given = rules.parseAction === undefined ? copyJson(actions) : actions;
      const events = rules.play(data, given, this.#context) ?? this.#playedEvents(actions);
      this.#update(events);
      return events;
    } catch (error) {
      throw this.#noteFailure(error);
    }
  }

  #playedEvents(actions: readonly unknown[]): PlayedEvent[] {
    const isSecret = hasSecrets(this.rules);
    return actions.flatMap((action, seat) =>
      action === null ? [] : { type: "played", seat, action, ...(isSecret && { onlyFor: seat }) }
    );
  }

  /** Plays the turns in which only absent seats act. They are not recorded, or counted as steps. */
  #playAbsentTurns(): void {
    if (this.rules.tickMs !== undefined) return;
    for (let turn = 0; this.outcome === null && this.toAct.length === 0; turn++) {
      if (turn === DEFAULT_STEP_LIMIT) this.#finish(outcomeByMerit(this.scores, "limit"));
      else this.#play(new Array(this.seatCount).fill(null));
    }
  }

  /** Records `events`, and asks the rules how the game stands. */
  #update(events: readonly T["event"][] = []): void {
    if (events.length > 0) {
      const step = this.steps;
      this.#history = [...this.#recentHistory(), ...events.map((event) => ({ step, event }))];
    }
    const declared = this.rules.outcome(this.data);
    if (declared !== null) {
      this.#finish(completeOutcome(declared, this.seatCount));
    } else if (this.#progress.step >= this.#stepLimit) {
      this.#finish(outcomeByMerit(this.scores, "limit"));
    } else this.#acting = this.rules.toAct(this.data);
  }

  /** Ends the game. Seats that forfeited rank last, and of two, the later one ranks higher. */
  #finish(outcome: Outcome): void {
    const { forfeits } = this.#progress;
    const meritOf = (rank: number, seat: Seat): number => {
      const group = forfeits.findIndex((seats) => seats.includes(seat));
      return group < 0 ? this.seatCount - rank : group - forfeits.length;
    };
    this.outcome = forfeits.length === 0
      ? outcome
      : outcomeByMerit(outcome.ranks.map(meritOf), outcome.end);
    this.#acting = [];
  }

  #recentHistory(): PastEvent<T["event"]>[] {
    const oldest = this.steps - RECENT_STEPS;
    return this.#history.filter(({ step }) => step > oldest);
  }

  #noteFailure(error: unknown): unknown {
    if (error instanceof GameError) this.#failure = error;
    return error;
  }
}
