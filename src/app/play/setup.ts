import type { Settings } from "../../core/settings.ts";
import type { Game } from "../../games/game.ts";
import type { LoadedGame, Origin, SeatConfig } from "../../store/saves.ts";

/** Who is to play what. */
export interface MatchSetup {
  game: Game;
  settings: Settings;
  seats: readonly SeatConfig[];
  /** The first game goes on from here. */
  resume?: { state: unknown; origin: Origin; warnings: readonly string[] };
}

export function setupToResume(saved: LoadedGame & { origin: Origin }): MatchSetup {
  const { game, settings, seats, state, origin, warnings } = saved;
  return { game, settings, seats, resume: { state, origin, warnings } };
}
