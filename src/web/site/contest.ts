/** A contest's summary, with the indexes, places and names that the site's pages need. */

import type { ContestSummary, EntrantSummary } from "../../arena/summary.ts";
import type { Game } from "../../games/game.ts";
import { gameById } from "../../games/mod.ts";
import { shortNames } from "../../tui/short_names.ts";
import { slugsOf } from "./addresses.ts";

/** Ratings that differ by less than this are equal, since the fit is no more exact. */
const RATING_TOLERANCE = 1e-3;

export interface Entrant extends EntrantSummary {
  /** The name without what it shares with the others. */
  shortName: string;
  slug: string;
  /** Counted from 1, and shared by equals. Null for an entrant that has no rating. */
  place: number | null;
  /** Its games, as indices into the contest's `games`. */
  gameIndices: number[];
}

export interface Contest extends Omit<ContestSummary, "game"> {
  game: Game;
  entrants: Entrant[];
  /** By index into `games`, the file of each game that has a page. */
  gameFiles: ReadonlyMap<number, string>;
}

export function contestOf(
  summary: ContestSummary,
  gameFiles: ReadonlyMap<number, string>,
): Contest {
  const names = shortNames(summary.entrants.map(({ name }) => name));
  const slugs = slugsOf(summary.entrants);
  const entrants = summary.entrants.map((entrant, index): Entrant => ({
    ...entrant,
    shortName: names[index],
    slug: slugs[index],
    place: placeOf(summary, entrant),
    gameIndices: [],
  }));
  summary.games.forEach(({ seats }, index) => {
    for (const entrant of new Set(seats)) entrants[entrant].gameIndices.push(index);
  });
  return { ...summary, game: gameById(summary.game), entrants, gameFiles };
}

/** Entrants are equal if their ratings are. Playing alone, they must also take as many steps. */
function placeOf({ entrants, seats }: ContestSummary, entrant: EntrantSummary): number | null {
  const { rating, games, meanSteps } = entrant;
  if (rating === null || games === 0) return null;
  const isClose = (a: number, b: number): boolean => a === b || Math.abs(a - b) < RATING_TOLERANCE;
  const rated = entrants.filter((other) => other.rating !== null && other.games > 0);
  return 1 +
    rated.findIndex((other) =>
      isClose(other.rating!.value, rating.value) &&
      (seats > 1 || isClose(other.meanSteps, meanSteps))
    );
}
