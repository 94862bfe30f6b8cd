/** A league's live table in the terminal, and the sentences that go under it. */

import type { RatingTable } from "../../arena/table.ts";
import { counted } from "../../core/wording.ts";
import { describeRefused } from "../../formats/results.ts";
import type { Activity } from "../../league/season.ts";
import type { Canvas } from "../../tui/canvas.ts";
import type { Hint } from "../../tui/footer.ts";
import { type Input, keyOf } from "../../tui/input.ts";
import type { Page } from "../../tui/page.ts";
import { Scroll } from "../../tui/scroll.ts";
import { printable, shorten, wrap } from "../../tui/text.ts";
import { tableLines } from "./rating_table.ts";
import { entryNotes } from "./verdict.ts";

const REDRAW_MS = 250;
const NEWS_LINES = 2;

export function leagueNotes(table: RatingTable, activity: Activity): string[] {
  const state = {
    playing: "The table is not settled yet: where intervals overlap, the order may change.",
    settled: "The table is settled, and the league rests until an entry changes.",
    waiting: `The league waits until ${counted(table.plan.seats, "bot")} can play.`,
  };
  return [state[activity], ...entryNotes(table)];
}

export class LeaguePage implements Page {
  readonly #address: string;
  readonly #scroll = new Scroll();
  #news: string[] = [];
  #shown: { table: RatingTable; activity: Activity } | null = null;

  /** `address` is where the site is. */
  constructor(address: string) {
    this.#address = address;
  }

  show(table: RatingTable, activity: Activity): void {
    this.#shown = { table, activity };
  }

  tell(news: string): void {
    this.#news = [...this.#news, printable(news)].slice(-NEWS_LINES);
  }

  draw(canvas: Canvas): void {
    const { theme, width, height } = canvas;
    this.#news.forEach((line, y) =>
      canvas.text(0, height - NEWS_LINES + y, shorten(line, width), { fg: theme.info })
    );
    canvas.text(0, 1, shorten(printable(this.#address), width), { fg: theme.muted });
    if (this.#shown === null) return canvas.centre(height >> 1, "Loading the entries");
    const { table, activity } = this.#shown;
    const extent = `${table.plan.game}: ${table.played.toLocaleString("en")} games`;
    canvas.spans(0, 0, [["LEAGUE  ", { fg: theme.accent, bold: true }], extent]);
    canvas.right(0, [activity.toUpperCase(), {
      fg: activity === "playing" ? theme.accent : theme.muted,
    }]);
    const [head, ...rows] = tableLines(table, width - 2).map(printable);
    const refusals = table.plan.refused.flatMap((entry) =>
      wrap(printable(describeRefused(entry)), width - 2)
    );
    const notes = leagueNotes(table, activity).flatMap((note) => wrap(printable(note), width - 2));
    const lines = [...rows, "", ...refusals, ...notes];
    canvas.text(0, 3, head, { fg: theme.muted, bold: true });
    const list = canvas.part(0, 4, width, height - 5 - NEWS_LINES);
    this.#scroll.draw(list, lines, (line, y) => {
      list.text(0, y, line, refusals.includes(line) ? { fg: theme.warning } : {});
    });
  }

  hints(): Hint[] {
    return [...this.#scroll.hints, ["Q", "stop; the same command goes on"]];
  }

  handle(input: Input | null): "close" | void {
    if (input === null) return;
    if (keyOf(input).toLowerCase() === "q") return "close";
    this.#scroll.handle(input);
  }

  wakeAt(now: number): number {
    return now + REDRAW_MS;
  }
}
