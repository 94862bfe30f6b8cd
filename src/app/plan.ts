import type { Settings } from "../core/settings.ts";
import type { Game } from "../games/game.ts";
import type { Entrant, LoadedGame, Origin } from "../store/saves.ts";

/** Who is to play what. */
export interface Plan {
  game: Game;
  settings: Settings;
  seats: readonly Entrant[];
  /** The first game goes on from here. */
  resume?: { state: unknown; origin: Origin; warnings: readonly string[] };
}

export function planToResume(saved: LoadedGame & { origin: Origin }): Plan {
  const { game, settings, seats, state, origin, warnings } = saved;
  return { game, settings, seats, resume: { state, origin, warnings } };
}
