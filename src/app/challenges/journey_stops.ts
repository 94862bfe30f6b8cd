/** How far a player has come on the journey. */

import {
  type ChallengeProgress,
  NO_PROGRESS,
  type Progress,
  progressIn,
} from "../../formats/progress.ts";
import { MOST_STARS } from "../../games/challenge.ts";
import type { Game } from "../../games/game.ts";
import type { JourneyStage } from "../../games/ui.ts";
import { orElse } from "../../platform/files.ts";
import { readProgress } from "../../store/progress.ts";
import type { Arcade } from "../shell/arcade.ts";

/** So many stages that are not cleared are open at once, so that one hard stage bars nobody. */
const OPEN_AT_ONCE = 2;

/** A stage on the map, and how the player stands there. */
export interface MapStop extends ChallengeProgress {
  stage: JourneyStage;
  isOpen: boolean;
}

/** Returns the stars earned and the stars there are, such as "7/72", or "" before the first. */
export function starsEarned({ dataFolder }: Arcade, game: Game): string {
  const stops = stopsOf(game, progressOf(dataFolder));
  const stars = stops.reduce((sum, { stars }) => sum + stars, 0);
  return stars === 0 ? "" : `${stars}/${MOST_STARS * stops.length}`;
}

export function stopsOf(game: Game, progress: Progress): MapStop[] {
  let left = 0;
  return game.ui.journey!().flatMap(({ stages }) => stages).map((stage) => {
    const entry = progressIn(progress, stage.id);
    return { ...entry, stage, isOpen: entry.stars > 0 || left++ < OPEN_AT_ONCE };
  });
}

/** A damaged file counts as empty here. The first try that cannot be stored reports it. */
export function progressOf(dataFolder: string): Progress {
  return orElse(() => readProgress(dataFolder), NO_PROGRESS);
}
