import type { Game } from "../../games/game.ts";
import type { OpenedGame } from "../../store/saves.ts";
import type { Launch } from "../play/live_match.ts";

/** What sets apart the arcade of someone who has come in over SSH. */
export interface Guest {
  name: string;
  /** How the host starts bots. Its data folder has the rankings and the day's best run. */
  launch: Launch;
  showLobby(): Promise<void>;
  openTable(game: Game): Promise<void>;
  /** Goes on with a game that was saved at a table. */
  resume(saved: OpenedGame): Promise<void>;
}

/** What guests may take of the host's machine. docs/friends.md states them. */
export const GUEST_LIMITS = {
  /** Bots that run at once, for all guests together. */
  bots: 16,
  tables: 64,
  /** For each name and game. */
  saves: 10,
  /** Names that have a folder. */
  names: 1000,
  /** How much faster than its own speed a game can be watched, since all guests share a thread. */
  speed: 8,
  /** How long a seat waits for a player whose connection has dropped. */
  seatWaitMs: 60_000,
};
