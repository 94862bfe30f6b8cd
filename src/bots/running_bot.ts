/** What a module, a program and a server each provide once they have been started. */

import type { Declarations, Judgement, Params, Result } from "../engine/bot.ts";
import { type Answer, Fault, type PlayerContext } from "../engine/player.ts";
import type { Game } from "../games/game.ts";
import type { TimeLimits } from "./time_budget.ts";

/** What `bot ask` wants of a bot. It is shown each recorded view, so it does not run ahead. */
export interface Question {
  /** The step whose log has no cap. */
  step: number;
  /** Makes a module wait for a debugger at `step`. It is called with the inspector's URL. */
  onInspector?(url: string): void;
}

/** How a bot is run. */
export interface RunOptions extends TimeLimits {
  question?: Question;
  /** Set where only a view is known, so that there is no state for a game's mirror to copy. */
  sendsWholeViews?: boolean;
}

/**
 * Talks to one bot for one game. It takes one request at a time, and keeps the time limits. It
 * reads the game's state as soon as it is called, since the match may go on while it waits.
 */
export interface Transport {
  start(): Promise<Fault | null>;
  /** Shows the bot its view, and adds to its thinking time. A move made ahead comes at once. */
  move(): Answer | Promise<Answer>;
  end(result: Result): Promise<void>;
}

/** Talks to a module's `judge` for one seat of one game. */
interface Judge extends Pick<Transport, "start"> {
  /** Returns the ratings of its best actions and of `played`, the best first. */
  judge(step: number, view: unknown, played: unknown): Promise<Judgement[] | Fault>;
}

/** What is known of a bot once it has loaded. */
export interface BotFacts {
  game: Game;
  /** The name that the bot gives itself, if any. */
  name: string | null;
  /** The seat counts that it has declared, or null if it plays all of its game's. */
  seats: readonly number[] | null;
  /** The parameters that its label sets, as values. */
  params: Params;
  /** A module's parameters, with the type of each. Only a module can take others for each game. */
  paramTypes?: Declarations["paramTypes"];
}

/** A process or a server that can play one game after another. */
export interface RunningBot extends BotFacts {
  /** Null if it has no `judge`. Only a module can have one. */
  createJudge: ((context: PlayerContext) => Judge) | null;
  /** Whether it can play `seed` without a new process. */
  isReadyFor(seed: number): boolean;
  /** A module plays this game with `params` in place of its own. */
  createTransport(context: PlayerContext, params?: Params): Transport;
  close(): void;
}
