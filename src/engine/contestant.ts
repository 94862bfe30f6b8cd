import type { Rules } from "./rules.ts";
import type { Player } from "./player.ts";

/** How long loading, `start` and `end` may each take. */
export const START_UP_MS = 5000;

/** Takes one line that a bot printed while it answered the view of `step`. */
export type LogSink = (step: number, text: string) => void;

/** How long a bot has thought. */
export interface Timing {
  moves: number;
  totalMs: number;
  slowestMs: number;
  /** Answers that were replaced by going straight on. */
  missed: number;
}

export function noTiming(): Timing {
  return { moves: 0, totalMs: 0, slowestMs: 0, missed: 0 };
}

export function addTiming(sum: Timing, part: Timing): void {
  sum.moves += part.moves;
  sum.totalMs += part.totalMs;
  sum.slowestMs = Math.max(sum.slowestMs, part.slowestMs);
  sum.missed += part.missed;
}

/** One game that a contestant is to play. */
export interface PlayerContext {
  rules: Rules;
  /** Stays with the arcade. The bot's own randomness is derived from it. */
  seed: number;
  /** Whether a person is seated, so that a real-time game will not wait for the bot. */
  realTime: boolean;
  log: LogSink;
  /** The player adds to it as it goes. */
  timing: Timing;
}

/** A bot that is loaded and can play one game after another. */
export interface Contestant {
  /** What it says of itself. */
  readonly game: string;
  readonly name: string | null;
  createPlayer(context: PlayerContext): Player;
  close(): void;
}

/** Thrown for a bot that cannot be loaded. */
export class LoadFailure extends Error {}
