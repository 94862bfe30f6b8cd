import { reasonOf } from "../../core/refusal.ts";
import { headingOf, tablesOf } from "../../formats/ranking.ts";
import type { Game } from "../../games/game.ts";
import { readScores } from "../../store/rankings.ts";
import { type Canvas, type Span, spansWidth } from "../../tui/canvas.ts";
import { redacted } from "../../tui/look.ts";
import { drawBackButton, isBack, type Page, textPage } from "../../tui/page.ts";
import { Scroll } from "../../tui/scroll.ts";
import type { Arcade } from "../shell/arcade.ts";
import { RankingPage } from "./ranking_page.ts";

/** Compares names by the numbers in them, so that 60x40 comes before 100x80. */
const byNumbers = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

/** Every list of scores of `game`, the one for the current settings first. */
export function rankingPage(arcade: Arcade, game: Game): Page {
  const { title, table } = game.ui.ranking!;
  try {
    const current = table(arcade.preferences(game).settings);
    const lists = new Map(tablesOf(game, readScores(arcade.sharedFolder, game)));
    const others = [...lists.keys()].filter((name) => name !== current).sort(byNumbers);
    const shown = (current === null ? others : [current, ...others])
      .map((name) => ({ heading: headingOf(game, name), rows: lists.get(name) ?? [] }));
    return new RankingPage(title, shown, arcade.lastName);
  } catch (error) {
    return unreadablePage(arcade, title, error);
  }
}

/** A page of styled rows, which scrolls. If `read` throws, the page shows why. */
export function pageOfRows(arcade: Arcade, title: string, read: () => Span[][]): Page {
  let rows: Span[][];
  try {
    rows = read();
  } catch (error) {
    return unreadablePage(arcade, title, error);
  }
  const width = rows.reduce((most, row) => Math.max(most, spansWidth(row)), 0);
  const scroll = new Scroll();
  return {
    draw(canvas: Canvas): void {
      const area = canvas.middle(width + 6, Math.min(canvas.height, rows.length + 5));
      const inside = area.box(title, { fg: canvas.theme.accent });
      const list = inside.part(2, 1, inside.width - 2, inside.height - 3);
      scroll.fit(rows.length, list.height);
      rows.slice(scroll.first, scroll.first + list.height).forEach((row, y) =>
        list.spans(0, y, row)
      );
      scroll.drawArrows(list);
      drawBackButton(inside.part(0, inside.height - 1, inside.width, 1));
    },
    hints: () => [...scroll.hints, ["Esc", "back"]],
    handle(input): "close" | void {
      if (input === null) return;
      if (isBack(input)) return "close";
      scroll.handle(input);
    },
  };
}

/** Stands in for a page whose file cannot be read. */
function unreadablePage({ stage }: Arcade, title: string, error: unknown): Page {
  const lines = [redacted(stage.look, reasonOf(error)), "", "The file has been left as it is."];
  return textPage(title, () => lines);
}
