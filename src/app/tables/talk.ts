/** The lines that visitors say to each other, in the lobby or at a table. */

import { TokenBucket } from "../../net/token_bucket.ts";
import type { Span } from "../../tui/canvas.ts";
import { padEnd, wrap } from "../../tui/text.ts";
import { type Backdrop, tell } from "../shell/dialogs.ts";
import { askFor } from "../shell/text_field.ts";
import type { Visitor } from "./visitor.ts";

/** The key that works during a game too, where every letter may be the game's. */
export const TALK_KEY = "ctrl-t";
export const TOO_FAST = "That is too fast. Wait a few seconds.";

const LINES_KEPT = 8;
/** How often a visitor may put something on others' screens: a line, a challenge or a new table. */
const MESSAGE_RATE = { perSecond: 1 / 3, burst: 4 };
const HISTORY = { width: 68, height: 4 };

/** A line that someone has said, or a piece of news. */
interface TalkLine {
  text: string;
  isSaid: boolean;
}

const allowances = new WeakMap<Visitor, TokenBucket>();

/** Counts a message from `visitor`, and says whether it is within their rate. */
export function countMessage(visitor: Visitor): boolean {
  return allowances.getOrInsertComputed(visitor, () => new TokenBucket(MESSAGE_RATE)).take(1);
}

/** The latest lines of one place. */
export class Talk {
  /** Oldest first. */
  lines: readonly TalkLine[] = [];
  readonly #onLine: (text: string) => void;

  constructor(onLine: (text: string) => void) {
    this.#onLine = onLine;
  }

  add(line: TalkLine): void {
    this.lines = [...this.lines, line].slice(-LINES_KEPT);
    this.#onLine(line.text);
  }
}

/** Asks `visitor` for a line, under the latest that were said, and adds it to `talk`. */
export async function sayLine(
  visitor: Visitor,
  talk: Talk,
  title: string,
  backdrop: Backdrop,
): Promise<void> {
  const { stage } = visitor.arcade;
  for (let refused = "";;) {
    stage.clearAnnouncement();
    const line = await askFor("line", stage, backdrop, {
      title,
      get lines(): Span[] {
        const rows = talk.lines.filter(({ isSaid }) => isSaid)
          .flatMap(({ text }) => wrap(text, HISTORY.width)).slice(-HISTORY.height);
        if (rows.length === 0) {
          return [["Nothing has been said yet.", { fg: stage.look.theme.muted }]];
        }
        return rows.map((row) => padEnd(row, HISTORY.width));
      },
      suggestion: refused,
      escape: "back",
    });
    if (!line) return;
    if (countMessage(visitor)) return talk.add({ text: `${visitor.name}: ${line}`, isSaid: true });
    refused = line;
    await tell(stage, backdrop, title, TOO_FAST);
  }
}
