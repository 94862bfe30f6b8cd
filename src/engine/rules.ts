import type { Settings } from "../core/settings.ts";

/** A place at the table, counted from 0. */
export type Seat = number;

/** Who holds a seat. Some rules differ for bots, such as the limits that end their games. */
export type SeatKind = "person" | "bot";

/** How a game ended. `winner` is null for a draw or a game played alone. */
export interface Outcome {
  winner: Seat | null;
  end: string;
}

/**
 * The contract that every game keeps. State is mutable, deterministic and owned by the match.
 * Whatever reads `unknown` or settings throws a `Refusal` that names the cause.
 */
export interface Rules<Options = unknown, State = unknown, Action = unknown, View = unknown> {
  /** `settings` holds a value for each of the game's options. */
  parseOptions(settings: Settings): Options;
  start(options: Options, seed: number, seats: readonly SeatKind[]): State;
  toAct(state: State, seat: Seat): boolean;
  /** What `seat` may know. Valid until the next step. */
  view(state: State, seat: Seat): View;
  parseAction(raw: unknown): Action;
  /** Judged from the view, so that a refusal gives nothing away. Absent: every action is legal. */
  whyIllegal?(view: View, action: Action): string | null;
  /** `actions` is by seat; null is no input. */
  step(state: State, actions: readonly (Action | null)[]): void;
  /** How many steps have been played. */
  steps(state: State): number;
  /** One score for each seat. */
  scores(state: State): number[];
  outcome(state: State): Outcome | null;
  /** The time between steps. Absent: the game waits for its players. */
  tickMs?(state: State): number;
  /** All but the options, as JSON can hold it, and sharing nothing with `state`. */
  save(state: State): unknown;
  load(raw: unknown, options: Options): State;
  /** Checks a view that came from another window. Turn-based games have it. */
  parseView?(raw: unknown): View;
  /** Absent: a bot is sent its whole view for each move. */
  feed?: Feed<State, Action>;
}

/** Keeps a `Mirror` in a bot's process up to date, so that only changes cross the pipe. */
export interface Feed<State, Action> {
  /** The module whose default export makes the `Mirror`. It may not import packages. */
  mirror: string;
  /** Every action there is; a mirror that runs ahead reports them by index. */
  actions: readonly Action[];
  /** What `seat` may know and has not had since its view of step `since` (null: nothing yet). */
  news(state: State, seat: Seat, since: number | null): unknown;
}

/** A bot's own copy of what its seat can see. */
export interface Mirror<View = unknown> {
  receive(news: unknown): void;
  view(): View;
  /**
   * Plays `action` on the copy. Returns its index in the feed's actions when the next view follows
   * from it alone, and -1 when the arcade must be asked what happened.
   */
  runAhead(action: unknown): number;
}

/** A whole game at one moment, the random generator included. */
export interface Snapshot {
  settings: Settings;
  state: unknown;
}

/** The state that `snapshot` was taken of. */
export function restore<State>(rules: Rules<unknown, State>, snapshot: Snapshot): State {
  return rules.load(snapshot.state, rules.parseOptions(snapshot.settings));
}

/** What a web server is told of the call itself. */
export interface ServerCall {
  /** The same for every call of one game, and no clue to its seed. */
  id: string;
  seat: Seat;
  timeoutMs: number;
  /** How long its last answer took. */
  latencyMs: number;
}

/** How a game talks to bots that are web servers: `GET /`, then `POST` to start, move and end. */
export interface ServerProtocol<View = unknown, Action = unknown> {
  name: string;
  greets(reply: unknown): boolean;
  request(view: View, call: ServerCall): unknown;
  /** Null if `reply` holds no move. */
  readMove(reply: unknown): Action | null;
}
