import { localTime } from "../../formats/dates.ts";
import { NAME_WIDTH, tidyName } from "../../formats/names.ts";
import type { Score } from "../../formats/ranking.ts";
import type { Canvas } from "../../tui/canvas.ts";
import { blend } from "../../tui/colour.ts";
import { clamp } from "../../tui/numbers.ts";
import { drawBackButton, type Page, scrollingPage } from "../../tui/page.ts";
import type { Scroll } from "../../tui/scroll.ts";
import { padEnd, shorten } from "../../tui/text.ts";
import { drawPodiumRow, medalColour, PODIUM_HEIGHT } from "./podium.ts";

interface ScoreList {
  heading: string;
  /** The scores, best first. */
  rows: readonly Score[];
}

/** A line of a column: a list's heading, or its row at `place` from 0. Null is a gap. */
type Line = { list: ScoreList; place: number | "heading" } | null;

/** A column's width, with the gap after it. */
const COLUMN = { narrowest: 40, widest: 58 };
const WIDTH_FOR_BARS = 45;
const DATE_WIDTH = 10;
/** The title, the podium and a gap, which scroll away with the lists. */
const HEAD_HEIGHT = PODIUM_HEIGHT + 3;
/** A gap and BACK. */
const FOOT_HEIGHT = 2;
const NO_SCORES = "No scores yet. Be the first!";

/** Makes a page of `lists`, on which the scores of `ownName` stand out. */
export function scoreListsPage(title: string, lists: readonly ScoreList[], ownName: string): Page {
  const picture = new ScoreLists(title, lists, ownName);
  return scrollingPage((canvas, scroll) => picture.draw(canvas, scroll));
}

/** Lists of scores side by side, under the first one's podium. Only lines in sight are formatted. */
class ScoreLists {
  readonly #title: string;
  readonly #lists: readonly ScoreList[];
  readonly #ownName: string;
  readonly #latest: Score | undefined;
  #columns: Line[][] = [];

  constructor(title: string, lists: readonly ScoreList[], ownName: string) {
    this.#title = title;
    this.#lists = lists.length > 0 ? lists : [{ heading: title, rows: [] }];
    this.#ownName = ownName;
    this.#latest = latestOf(lists.flatMap(({ rows }) => rows));
  }

  draw(canvas: Canvas, scroll: Scroll): void {
    const count = clamp(Math.floor(canvas.width / COLUMN.narrowest), 1, this.#lists.length);
    if (this.#columns.length !== count) this.#columns = inColumns(this.#lists, count);
    const length = HEAD_HEIGHT + Math.max(...this.#columns.map(({ length }) => length));
    const width = Math.min(COLUMN.widest, Math.floor(canvas.width / count));
    const area = canvas.middle(count * width, Math.min(canvas.height, length + FOOT_HEIGHT));
    const height = area.height - FOOT_HEIGHT;
    scroll.fit(length, height);
    for (let y = 0; y < height; y++) {
      const at = scroll.first + y;
      if (at < HEAD_HEIGHT) this.#drawHead(area.part(0, y, area.width, 1), at);
      this.#columns.forEach((column, index) => {
        const line = column[at - HEAD_HEIGHT];
        if (!line) return;
        const row = area.part(index * width, y, width - 1, 1);
        // A list that is partly scrolled away keeps its heading, in place of its top row.
        if (line.place === "heading" || y === 0) drawHeading(row, line.list);
        else this.#drawScore(row, line.list, line.place);
      });
    }
    this.#drawFoot(area.part(0, area.height - 1, area.width, 1), scroll);
  }

  #drawHead(line: Canvas, y: number): void {
    const { accent, muted } = line.theme;
    const [{ heading, rows }] = this.#lists;
    if (y === 0) {
      const which = heading === this.#title ? "" : `  ${heading}`;
      const room = line.width - this.#title.length;
      line.centre(0, [this.#title, { fg: accent, bold: true }], [shorten(which, room), {
        fg: muted,
      }]);
    } else if (y >= 2 && y < 2 + PODIUM_HEIGHT) drawPodiumRow(line, rows, y - 2);
  }

  #drawScore(line: Canvas, { rows }: ScoreList, place: number): void {
    const { accent, muted, text, border, background } = line.theme;
    const entry = rows.at(place);
    if (entry === undefined) return line.centre(0, [NO_SCORES, { fg: muted }]);
    const medal = medalColour(line.theme, place);
    const name = tidyName(entry.name);
    const isOwn = name === this.#ownName;
    const style = { fg: isOwn ? accent : medal ?? text, bold: isOwn || medal !== undefined };
    const number = `${place + 1}. `.padStart(Math.max(4, `${rows.length}. `.length));
    const score = ` ${entry.score} `.padStart(` ${rows[0].score} `.length);
    const room = line.width - 1 - number.length - score.length - DATE_WIDTH;
    const barWidth = line.width < WIDTH_FOR_BARS ? 0 : Math.max(0, room - NAME_WIDTH - 1);
    const nameWidth = barWidth > 0 ? NAME_WIDTH : Math.max(1, room);
    const bar = "■".repeat(Math.ceil(barWidth * entry.score / Math.max(1, rows[0].score)));
    line.spans(0, 0, [
      [entry === this.#latest ? "►" : " ", { fg: accent, bold: true }],
      [number, { fg: medal ?? muted }],
      [padEnd(shorten(name, nameWidth), nameWidth) + score, style],
      [bar, { fg: medal === undefined ? border : blend(medal, background, 0.3) }],
    ]);
    line.right(0, [localTime(entry.date).slice(0, DATE_WIDTH), { fg: muted }]);
  }

  #drawFoot(line: Canvas, { hasMoreAbove, hasMoreBelow }: Scroll): void {
    const { accent, muted } = line.theme;
    if (this.#latest !== undefined) {
      line.spans(0, 0, [["►", { fg: accent, bold: true }], [" latest", { fg: muted }]]);
    }
    const arrows = (hasMoreAbove ? "▲" : "") + (hasMoreBelow ? "▼" : "");
    if (arrows !== "") line.right(0, [`${arrows} more `, { fg: muted }]);
    drawBackButton(line);
  }
}

/** Each list goes under the column that is shortest so far. */
function inColumns(lists: readonly ScoreList[], count: number): Line[][] {
  const columns = Array.from({ length: count }, (): Line[] => []);
  for (const list of lists) {
    const column = columns.reduce((best, other) => other.length < best.length ? other : best);
    if (column.length > 0) column.push(null);
    column.push({ list, place: "heading" });
    // An empty list has one line, which says so.
    for (let place = 0; place < Math.max(1, list.rows.length); place++) {
      column.push({ list, place });
    }
  }
  return columns;
}

function drawHeading(line: Canvas, { heading }: ScoreList): void {
  const { border, info } = line.theme;
  line.part(1, 0, line.width - 1, 1).fill("─", { fg: border });
  line.text(1, 0, `${shorten(heading, line.width - 2)} `, { fg: info, bold: true });
}

function latestOf(scores: readonly Score[]): Score | undefined {
  const times = scores.map(({ date }) => Date.parse(date));
  return scores[times.indexOf(times.reduce((latest, time) => Math.max(latest, time), -Infinity))];
}
