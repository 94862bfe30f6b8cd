/** How a game meets what lies outside its rules and its screen. A game has those that it needs. */

import type { Snapshot } from "../engine/definition.ts";
import type { GameState } from "../engine/game_state.ts";
import type { Seat } from "../engine/outcome.ts";
import type { MatchResult } from "../engine/result.ts";
import type { GameTypes } from "../engine/rules.ts";
import type { Track } from "../engine/track.ts";

export interface Adapters<T extends GameTypes> {
  /** BRIDGE: `src/formats/exchange.ts` answers this. */
  exchange?: { recognises: (document: unknown) => boolean };
  mirror?: MirrorFeed<T["state"]>;
  server?: ServerProtocol<T["state"]>;
  host?: HostProtocol;
  log?: LogFormat;
}

/**
 * Keeps a `Mirror` in a sandboxed bot's process up to date, so that only changes cross the pipe.
 * The default export of the game's `bot/mirror.ts` makes the mirror.
 */
export interface MirrorFeed<State> {
  /** Every action there is; a mirror that runs ahead reports them by index. */
  actions: readonly unknown[];
  /** What `seat` may know and has not had since its view of step `since` (null: nothing yet). */
  update: (state: State, seat: Seat, since: number | null) => unknown;
}

/** A bot's own copy of what its seat can see. */
export interface Mirror<View = unknown> {
  receive(update: unknown): void;
  /** Valid until the next action. */
  view(): View;
  /**
   * Plays `action` on the copy. Returns its index in the feed's actions when the next view follows
   * from it alone, and -1 when the arcade must be asked what happened.
   */
  runAhead(action: unknown): number;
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
export interface ServerProtocol<State> {
  name: string;
  /** What a run says once, if the game's rules are not those that such servers expect. */
  caveat: string | null;
  greets: (reply: unknown) => boolean;
  request: (state: State, call: ServerCall) => unknown;
  /** Null if `reply` holds no move. */
  readMove: (reply: unknown) => unknown;
}

/** The other side of a `ServerProtocol`: how one of our bots answers another engine. */
export interface HostProtocol {
  /** The answer to `GET /`: the fixed fields, and those that the user may set. */
  greeting: object;
  info: Readonly<Record<string, string>>;
  /** Refuses a malformed request. */
  read: (body: unknown) => HostCall;
  /** Refuses what is no action. */
  reply: (action: unknown) => unknown;
}

/** One request of that engine. */
export interface HostCall {
  gameId: string;
  playerId: string;
  step: number;
  timeoutMs: number;
  /** False once the player is out. */
  isPlaying: boolean;
  /** The action to play if the bot gives none. */
  fallback: () => unknown;
  /** The game as of this request, after the `earlier` state if there is one. A move has `tickMs`. */
  follow: (earlier: GameState | null, tickMs: number) => { state: GameState; seat: Seat };
}

/** Another program's record of a whole game. */
export interface LogFormat {
  /** Whether `text` is meant to be one, even a broken one. */
  recognises: (text: string) => boolean;
  /** Plays it through, so that what it returns is whole. */
  read: (text: string) => LoggedGame;
}

/** The snapshot is of the game's start. */
export interface LoggedGame extends Snapshot {
  names: readonly string[];
  tracks: readonly Track[];
  result: MatchResult;
}
