import { headingOf, tablesOf } from "../../formats/ranking.ts";
import type { Game } from "../../games/game.ts";
import { readScores } from "../../store/rankings.ts";
import type { Page } from "../../tui/page.ts";
import type { Arcade } from "../shell/arcade.ts";
import { pageFromFile } from "../shell/dialogs.ts";
import { scoreListsPage } from "./score_lists.ts";

/** Compares names by the numbers in them, so that 60x40 comes before 100x80. */
const byNumbers = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

/** Every list of scores of `game`, the one for the current settings first. */
export function rankingPage(arcade: Arcade, game: Game): Page {
  const { title, table } = game.ui.ranking!;
  return pageFromFile(arcade.stage, title, () => {
    const current = table(arcade.preferences(game).settings);
    const lists = new Map(tablesOf(game, readScores(arcade.sharedFolder, game)));
    const others = [...lists.keys()].filter((name) => name !== current).sort(byNumbers);
    const shown = (current === null ? others : [current, ...others])
      .map((name) => ({ heading: headingOf(game, name), rows: lists.get(name) ?? [] }));
    return scoreListsPage(title, shown, arcade.playerName);
  });
}
