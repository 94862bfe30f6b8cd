/** RECORDS: the one place for all that a game remembers of its players. */

import { headingOf, scoreLines } from "../../formats/ranking.ts";
import type { Game } from "../../games/game.ts";
import type { MenuItem } from "../../games/ui.ts";
import { orElse } from "../../platform/files.ts";
import { readScores } from "../../store/rankings.ts";
import { showPastGames } from "../replay/past_games.ts";
import type { Arcade } from "../shell/arcade.ts";
import type { ArcadeItem } from "./friend_items.ts";
import { opponentsPage } from "./opponents_page.ts";
import { starsPage } from "./stars_page.ts";

const LEADERS_SHOWN = 3;

/** The pages that `game` has, under the leaders of its ranking. */
export function recordsMenu(
  arcade: Arcade,
  game: Game,
): { title: string; lines: string[]; items: (MenuItem | ArcadeItem)[] } {
  const { ranking, journey, daily } = game.ui;
  const pages: (MenuItem | ArcadeItem | false)[] = [
    ranking !== null && { label: ranking.title, about: "The best scores", open: "ranking" },
    game.seatCounts.includes(2) &&
    { label: "OPPONENTS", about: "Your wins and losses", page: () => opponentsPage(arcade, game) },
    (journey ?? daily) !== undefined &&
    { label: "STARS", about: "Your stars and medals", page: () => starsPage(arcade, game) },
    {
      label: "PAST GAMES",
      about: "Watch and review",
      run: (backdrop) => showPastGames(arcade, game, backdrop),
    },
  ];
  const items = pages.filter((page) => page !== false);
  return { title: "RECORDS", lines: leaderLines(arcade, game), items };
}

/** The best scores with the current settings. A damaged file counts as empty: its page reports it. */
function leaderLines(arcade: Arcade, game: Game): string[] {
  const table = game.ui.ranking?.table(arcade.preferences(game).settings) ?? null;
  if (table === null) return [];
  const leaders = orElse(() => readScores(arcade.sharedFolder, game), [])
    .filter((score) => score.table === table).slice(0, LEADERS_SHOWN);
  if (leaders.length === 0) return [];
  return [headingOf(game, table), ...scoreLines(leaders).slice(1)];
}
