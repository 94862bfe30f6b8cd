import { reasonOf } from "../core/refusal.ts";
import type { Outcome, Rules, Seat } from "./rules.ts";
import { Fault, type FaultKind, NO_INPUT, PENDING, type Player } from "./player.ts";

/** `step` is that of the view that the seat was answering. */
export interface FaultReport {
  seat: Seat;
  kind: FaultKind;
  step: number;
  message: string;
}

export interface MatchResult extends Outcome {
  steps: number;
  scores: number[];
  fault?: FaultReport;
}

/** Is shown each step's actions, by seat, before they are played. The array is reused. */
export type StepListener = (actions: readonly unknown[]) => void;

/**
 * The one game loop: ask the seats that must act, check, record, step. It owns no clock. Real time
 * is the caller choosing when to `advance`, and whether to wait for those who have not answered.
 */
export class Match<State = unknown> {
  result: MatchResult | null = null;
  readonly rules: Rules<unknown, State>;
  readonly state: State;
  readonly #players: readonly Player<State>[];
  readonly #onStep: StepListener | null;
  readonly #answers: unknown[];
  readonly #actions: unknown[];
  #asked = false;
  #wake: () => void = () => {};

  constructor(
    rules: Rules<unknown, State>,
    state: State,
    players: readonly Player<State>[],
    onStep: StepListener | null = null,
  ) {
    this.rules = rules;
    this.state = state;
    this.#players = players;
    this.#onStep = onStep;
    this.#answers = players.map(() => PENDING);
    this.#actions = players.map(() => null);
    this.#noteOutcome();
    players.forEach((player, seat) => player.begin?.(state, seat, () => this.#wake()));
  }

  /** `listener` is called whenever it may be worth trying `advance` again. */
  onWake(listener: () => void): void {
    this.#wake = listener;
  }

  /** Sets the players thinking about the next step, if they are not already. */
  ask(): void {
    if (this.#asked || this.result !== null) return;
    this.#asked = true;
    for (let seat = 0; seat < this.#players.length; seat++) {
      const acts = this.rules.toAct(this.state, seat);
      this.#answers[seat] = acts ? PENDING : NO_INPUT;
      if (acts) this.#players[seat].ask?.(this.state);
    }
  }

  /**
   * Plays one step if every answer is in, and says whether it did. At a deadline it plays anyway,
   * and a missing answer is no input.
   */
  advance(atDeadline = false): boolean {
    if (this.result !== null) return false;
    this.ask();
    const answers = this.#answers;
    let waiting = false;
    for (let seat = 0; seat < answers.length; seat++) {
      if (answers[seat] === PENDING) answers[seat] = this.#players[seat].take(this.state);
      if (answers[seat] === PENDING) waiting = true;
    }
    if (waiting && !atDeadline) return false;
    this.#asked = false;
    let faults = 0;
    for (let seat = 0; seat < answers.length; seat++) {
      const action = this.#actions[seat] = this.#check(seat, answers[seat]);
      if (typeof action === "object" && action instanceof Fault) faults++;
    }
    if (faults > 0) {
      this.#endByFault(faults);
      return true;
    }
    this.#onStep?.(this.#actions);
    this.rules.step(this.state, this.#actions);
    this.#noteOutcome();
    return true;
  }

  /** Plays to the end as fast as the players answer. */
  async run(): Promise<MatchResult> {
    while (this.#advanceAll()) await new Promise<void>((resolve) => this.onWake(resolve));
    await this.announce();
    return this.result!;
  }

  /** Tells every player how the game ended. */
  async announce(): Promise<void> {
    if (this.result === null) return;
    const { winner, scores, steps, end } = this.result;
    await Promise.all(
      this.#players.map((player, seat) =>
        player.end?.({ seat, winner, scores, steps, end }, this.state)
      ),
    );
  }

  /** Returns whether the game goes on. */
  #advanceAll(): boolean {
    while (this.advance());
    return this.result === null;
  }

  /** The action to play, null for none, or a `Fault`. */
  #check(seat: Seat, answer: unknown): unknown {
    if (typeof answer === "symbol") return null;
    if (typeof answer === "object" && answer instanceof Fault) return answer;
    const { rules } = this;
    try {
      const action = rules.parseAction(answer);
      const reason = rules.whyIllegal?.(rules.view(this.state, seat), action) ?? null;
      return reason === null ? action : new Fault("illegal", reason);
    } catch (error) {
      return new Fault("illegal", reasonOf(error));
    }
  }

  #noteOutcome(): void {
    const outcome = this.rules.outcome(this.state);
    if (outcome !== null) this.result = this.#resultOf(outcome);
  }

  #endByFault(faults: number): void {
    const seat = this.#actions.findIndex((action) => action instanceof Fault);
    const { kind, message } = this.#actions[seat] as Fault;
    const winner = faults < this.#players.length ? 1 - seat : null;
    const result = this.#resultOf({ winner, end: "fault" });
    this.result = { ...result, fault: { seat, kind, step: result.steps, message } };
  }

  #resultOf({ winner, end }: Outcome): MatchResult {
    const { rules, state } = this;
    return { steps: rules.steps(state), scores: rules.scores(state), winner, end };
  }
}
