import { reasonOf } from "../../core/refusal.ts";
import { scoreLines, tablesOf } from "../../formats/ranking.ts";
import type { Game } from "../../games/game.ts";
import { readScores } from "../../store/rankings.ts";
import { type Page, textPage } from "../../tui/page.ts";
import type { Arcade } from "../shell/arcade.ts";

export function rulesPage(game: Game): Page {
  return textPage(`${game.ui.title}: RULES`, () => game.ui.help);
}

/** Every table of `game`, the one for the current settings first. */
export function rankingPage(arcade: Arcade, game: Game): Page {
  const { title, table } = game.ui.ranking!;
  try {
    const current = table(arcade.preferences(game).settings);
    const tables = tablesOf(game, readScores(arcade.dataFolder, game))
      .sort(([a], [b]) => Number(b === current) - Number(a === current));
    if (tables.length === 0) return textPage(title, () => ["No scores yet. Be the first!"]);
    const sections: string[][] = [];
    for (const [name, rows] of tables) sections.push(["", `# ${name}`, ...scoreLines(rows)]);
    const lines = sections.flat().slice(1);
    return textPage(title, () => lines);
  } catch (error) {
    const reason = reasonOf(error);
    return textPage(title, () => [reason, "", "The file has been left as it is."]);
  }
}
