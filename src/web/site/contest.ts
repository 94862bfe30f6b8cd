/** A contest's summary, with the indexes and file names that the site's pages need. */

import type { ContestSummary } from "../../arena/summary.ts";
import type { Game } from "../../games/game.ts";

/** The folder that holds all of the site's files except index.html. */
export const PAGES = "pages";
export const STYLE_FILE = "botcade.css";
export const PLAYER_FILE = "player.js";

const LONGEST_SLUG = 40;

export interface Contest extends Omit<ContestSummary, "game"> {
  game: Game;
  /** The file name of each entrant's page. */
  botFiles: string[];
  /** Each entrant's games, as indices into `games`. */
  gamesOf: number[][];
  /** The indices of the games that have a page. */
  playable: ReadonlySet<number>;
}

export function contestOf(summary: ContestSummary, game: Game, playable: Set<number>): Contest {
  const gamesOf = summary.entrants.map((): number[] => []);
  summary.games.forEach(({ seats }, index) => {
    for (const entrant of new Set(seats)) gamesOf[entrant].push(index);
  });
  const botFiles = botFilesOf(summary.entrants.map(({ name }) => name));
  return { ...summary, game, botFiles, gamesOf, playable };
}

export function gameFile(index: number): string {
  return `game-${index + 1}.html`;
}

/** Names each bot's page after the bot, not its place, so that links outlast new standings. */
function botFilesOf(names: readonly string[]): string[] {
  const slugs = names.map((name) =>
    (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join("_").slice(-LONGEST_SLUG)
  );
  return slugs.map((slug, entrant) => {
    const earlier = names.filter((name, other) =>
      slugs[other] === slug && (name === names[entrant] ? other < entrant : name < names[entrant])
    );
    return `bot-${slug}${earlier.length > 0 ? `-${earlier.length + 1}` : ""}.html`;
  });
}
