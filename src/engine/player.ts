import type { Result } from "./bot.ts";
import type { GameState } from "./game_state.ts";
import type { LogSink } from "./log.ts";
import type { MarkSink } from "./mark_book.ts";
import type { Seat } from "./outcome.ts";
import type { ThinkingTime } from "./thinking_time.ts";

/** `load`: the bot could not be started or reached, so a contest leaves that game unplayed. */
export const FAULT_KINDS = ["load", "error", "illegal", "timeout", "memory", "exit"] as const;
export type FaultKind = typeof FAULT_KINDS[number];

/** What a player answers in place of an action when it has failed. */
export class Fault {
  constructor(readonly kind: FaultKind, readonly message: string) {}
}

/** An action that has not been checked yet. */
export interface Move {
  readonly action: unknown;
}

/** The answer is not ready yet. */
export const PENDING = Symbol("pending");
/** The answer is to do nothing: a snake goes straight on. */
export const NO_INPUT = Symbol("no input");

export type Answer = Move | Fault | typeof NO_INPUT | typeof PENDING;

/** Whoever holds one seat of one match. */
export interface Player {
  /** Tells the player that its seat must act. An answer to an earlier `ask` is no longer wanted. */
  ask(): void;
  /** Returns the answer to the latest `ask`. It is called again only while it gives `PENDING`. */
  take(): Answer;
  end(result: Result): Promise<void>;
}

/** What a player is given for one match. */
export interface PlayerContext {
  state: GameState;
  seat: Seat;
  /** The game's seed. A bot's randomness is derived from it, but the bot never sees it. */
  seed: number;
  /** Whether the game steps on a clock, and will not wait for an answer. */
  realTime: boolean;
  log: LogSink;
  /** Takes the bot's marks. It is null if nobody will see this game's marks. */
  mark: MarkSink | null;
  /** The player adds the time of each move to this. */
  thinkingTime: ThinkingTime;
  /** The player calls this whenever its answer may have become ready. */
  wake(): void;
}

/** A person or a loaded bot, who can play one match after another. */
export interface PlayerSource {
  createPlayer(context: PlayerContext): Player;
}

/** A person's seat: the actions that they have given, played in order, one a step. */
export class QueuedPlayer implements Player, PlayerSource {
  readonly queue: unknown[] = [];

  createPlayer(_context: PlayerContext): Player {
    return this;
  }

  ask(): void {}

  take(): Answer {
    return this.queue.length === 0 ? PENDING : { action: this.queue.shift() };
  }

  async end(): Promise<void> {}
}
