import type { Game } from "../../games/game.ts";
import type { Canvas, Span } from "../../tui/canvas.ts";
import { hasPixels } from "../../tui/look.ts";
import { drawListRow, ROW_PREFIX_WIDTH } from "../../tui/menu.ts";
import { drawSprite } from "../../tui/pixels.ts";
import { Scroll } from "../../tui/scroll.ts";
import { padEnd, shorten, textWidth, wrap } from "../../tui/text.ts";

export interface SettingLine {
  label: string;
  value: string;
  /** Shown beside the list while the line is selected. */
  about: string;
  /** An empty line goes before it. */
  startsGroup?: boolean;
  needsAttention?: boolean;
}

const SIZE = { width: 78, height: 31 };
const LIST_WIDTH = 45;
const LABEL_WIDTH = 16;
const EMBLEM_ROWS = 8;

/** The list of settings, and beside it a sample of `game` in the theme. */
export function drawSettings(
  canvas: Canvas,
  lines: readonly SettingLine[],
  selected: number,
  game: Game,
): void {
  const { accent, border } = canvas.theme;
  const inside = canvas.middle(SIZE.width, Math.min(SIZE.height, canvas.height))
    .box("BOTCADE SETTINGS", { fg: accent });
  const height = inside.height - 2;
  drawList(inside.part(1, 1, LIST_WIDTH, height), lines, selected);
  inside.part(LIST_WIDTH + 2, 1, 1, height).fill("│", { fg: border });
  const side = inside.part(LIST_WIDTH + 4, 1, inside.width - LIST_WIDTH - 5, height);
  drawSample(side, game, lines[selected].about);
}

function drawList(canvas: Canvas, lines: readonly SettingLine[], selected: number): void {
  const { info, danger } = canvas.theme;
  const indices = lines.flatMap(({ startsGroup }, index) => startsGroup ? [null, index] : [index]);
  const scroll = Scroll.around(indices.indexOf(selected), indices.length, canvas.height);
  scroll.draw(canvas, indices, (index, y) => {
    if (index === null) return;
    const { label, value, needsAttention } = lines[index];
    const row = canvas.part(0, y, canvas.width - 2, 1);
    const name = `${padEnd(label, LABEL_WIDTH)} `;
    const room = row.width - ROW_PREFIX_WIDTH - textWidth(name);
    drawListRow(row, index, index === selected, [
      [name, {}],
      [padEnd(shorten(value, room), room), { fg: needsAttention ? danger : info }],
    ]);
  });
}

function drawSample(canvas: Canvas, { ui }: Game, about: string): void {
  const { accent, info, warning, danger, muted } = canvas.theme;
  let y = 0;
  if (hasPixels(canvas.look)) {
    drawSprite(canvas.part(0, 0, canvas.width, EMBLEM_ROWS), ui.emblem, 1, false);
    const words = Object.entries({ win: accent, note: info, warning, loss: danger });
    canvas.centre(EMBLEM_ROWS + 1, ...words.map(([word, fg]): Span => [` ${word} `, { fg }]));
    y = EMBLEM_ROWS + 3;
  }
  for (const line of wrap(about, canvas.width)) canvas.centre(y++, line);
  const back = canvas.part(0, canvas.height - 1, canvas.width, 1).middle(8, 1);
  back.text(0, 0, "[ BACK ]", { fg: muted });
  back.hotspot("back");
}
