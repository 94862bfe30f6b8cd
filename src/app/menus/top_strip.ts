/** The top row of the arcade's menus: its name, and the tabs of the games or a heading. */

import type { Game } from "../../games/game.ts";
import { listedGames } from "../../games/mod.ts";
import { type Canvas, type Span, spansWidth } from "../../tui/canvas.ts";
import { drawHotspotRow } from "../../tui/spans.ts";
import { shorten } from "../../tui/text.ts";

const NAME = " BOTCADE ";

/** The top row of a screen that is no game's menu: `heading` in the middle, `aside` on the right. */
export function drawHeadingStrip(canvas: Canvas, heading: string, aside: string): void {
  const { accent, muted } = canvas.theme;
  const row = canvas.part(0, 0, canvas.width, 1);
  drawName(row);
  row.centre(0, [heading, { fg: accent, bold: true }]);
  row.right(0, [`${shorten(aside, ((row.width - heading.length) >> 1) - 3)} `, { fg: muted }]);
}

function drawName(row: Canvas): void {
  row.fill(" ", { bg: row.theme.panel });
  row.text(0, 0, NAME, { fg: row.theme.accent, reverse: true, bold: true });
}

/** Shows as many games round the current one as fit, with an arrow on a side that has more. */
export function drawGameTabs(row: Canvas, current: Game): void {
  const { accent, muted } = row.theme;
  drawName(row);
  const games = listedGames();
  const at = games.findIndex(({ id }) => id === current.id);
  const tabsWith = (pad: string): Span[][] =>
    games.map(({ title }, index) => [
      index === at
        ? [`[${pad}${title}${pad}]`, { fg: accent, bold: true }]
        : [` ${pad}${title}${pad} `, { fg: muted }],
    ]);
  // The tabs stay in the middle of the window where that leaves room for the name.
  if (spansWidth(tabsWith(" ").flat()) + games.length + 2 * NAME.length <= row.width) {
    return drawHotspotRow(row, tabsWith(" "), 1, "game");
  }
  const room = row.part(NAME.length, 0, row.width - NAME.length, 1);
  const tabsFrom = (first: number, last: number): Span[][] =>
    tabsWith("").map((tab, index) => {
      if (index >= first && index <= last) return tab;
      const arrow = index === first - 1 ? " ← " : index === last + 1 ? " → " : null;
      return arrow === null ? [] : [[arrow, { fg: accent }]];
    });
  const fits = (first: number, last: number): boolean =>
    spansWidth(tabsFrom(first, last).flat()) <= room.width;
  // The strip moves only as far as it must to show the current game and the next.
  let [first, last] = [0, Math.min(at + 1, games.length - 1)];
  while (first < at && !fits(first, last)) first++;
  if (!fits(first, last)) last = at;
  while (last < games.length - 1 && (fits(first, last + 1) || fits(first, games.length - 1))) {
    last++;
  }
  drawHotspotRow(room, tabsFrom(first, last), 0, "game");
}
