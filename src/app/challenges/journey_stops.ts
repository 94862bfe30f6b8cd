/** How far a player has come on the journey. */

import { type ChallengeProgress, progressIn } from "../../formats/progress.ts";
import { MOST_STARS } from "../../games/challenge.ts";
import type { Game } from "../../games/game.ts";
import type { JourneyStage } from "../../games/ui.ts";
import { progressOrNone } from "../../store/progress.ts";
import type { Arcade } from "../shell/arcade.ts";

/** How many uncleared stages are open at once. With more than one, a hard stage blocks nobody. */
const OPEN_AT_ONCE = 2;

/** A stage on the map, and how the player stands there. */
export interface MapStop extends ChallengeProgress {
  stage: JourneyStage;
  isOpen: boolean;
}

/** Returns the stars earned and the stars there are, such as "7/72", or "" before the first. */
export function starsEarned({ dataFolder }: Arcade, game: Game): string {
  const stops = stopsOf(game, dataFolder);
  const stars = stops.reduce((sum, { stars }) => sum + stars, 0);
  return stars === 0 ? "" : `${stars}/${MOST_STARS * stops.length}`;
}

export function stopsOf(game: Game, dataFolder: string): MapStop[] {
  const progress = progressOrNone(dataFolder);
  let uncleared = 0;
  return game.ui.journey!().flatMap(({ stages }) => stages).map((stage) => {
    const entry = progressIn(progress, stage.id);
    return { ...entry, stage, isOpen: entry.stars > 0 || uncleared++ < OPEN_AT_ONCE };
  });
}
