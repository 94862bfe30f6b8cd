/** The page on which a level and the edge and tail rules are chosen. */

import { reasonOf } from "../../../core/refusal.ts";
import { findWord } from "../../../core/settings.ts";
import { asTyped } from "../../../engine/file_option.ts";
import type { Canvas, Span } from "../../../tui/canvas.ts";
import type { Hint } from "../../../tui/footer.ts";
import { clicked, type Input, keyOf } from "../../../tui/input.ts";
import { Menu } from "../../../tui/menu.ts";
import { cycle } from "../../../tui/numbers.ts";
import type { Page } from "../../../tui/page.ts";
import { padEnd, shorten, wrap } from "../../../tui/text.ts";
import type { OptionFiles, Preferences } from "../../ui.ts";
import { MAX_SNAKES } from "../rules/board.ts";
import type { Shape } from "../rules/grid.ts";
import {
  type Level,
  LEVEL_NAMES,
  levelIn,
  NO_LEVEL,
  reachableRows,
  whyUnplayable,
} from "../rules/level.ts";
import { EDGE_RULES, options, TAIL_RULES } from "../rules/options.ts";
import { drawPreview, type Start } from "./level_preview.ts";

const LIST_WIDTH = 29;
const NAME_WIDTH = 16;
const LARGEST = { width: 116, height: 33 };
/** The rows under the preview. */
const CAPTION_ROWS = 6;

const RULES = [
  { option: "edges", key: "e", values: EDGE_RULES },
  { option: "tail", key: "t", values: TAIL_RULES },
] as const;

const MEANINGS: Record<string, string> = {
  wall: "the edge kills",
  wrap: "out here is in over there",
  leaves: "you may follow close behind",
  solid: "the cell it leaves kills",
};

/** A level as it was read, or why it could not be. Null is the empty board. */
type Entry = { setting: string; level: Level | null } | { problem: string };

export class LevelPage implements Page {
  readonly #preferences: Preferences;
  readonly #files: OptionFiles;
  readonly #names: string[];
  /** The levels read so far, by index. A file is read when its row first comes near the window. */
  readonly #entries = new Map<number, Entry>();
  #selected: number;

  constructor(preferences: Preferences, files: OptionFiles) {
    this.#preferences = preferences;
    this.#files = files;
    const names = this.#names = [NO_LEVEL, ...LEVEL_NAMES, ...files.names];
    const { level: setting } = preferences.settings;
    const { level: typed } = asTyped({ level: setting });
    const listed = findWord(typed, names) ?? findWord(`${typed}.nsnake`, names);
    this.#selected = listed === undefined ? names.push(typed) - 1 : names.indexOf(listed);
    // A level from outside the folder, named on the command line, is already read.
    if (listed === undefined) this.#entries.set(this.#selected, entryOf(() => setting));
  }

  draw(canvas: Canvas): void {
    const { theme } = canvas;
    const { width, height } = LARGEST;
    const inside = canvas.middle(Math.min(width, canvas.width), Math.min(height, canvas.height))
      .box("LEVELS", { fg: theme.accent });
    const list = inside.part(0, 1, LIST_WIDTH, inside.height - 2);
    inside.text(LIST_WIDTH - 5, 0, "BEST", { fg: theme.muted });
    const isNear = (index: number): boolean => Math.abs(index - this.#selected) <= list.height;
    const labels = this.#names.map((_, index) => isNear(index) ? this.#label(index) : "");
    new Menu(labels, this.#selected).draw(list);
    const note = shorten(`Add your own in ${this.#files.folder}`, inside.width - 2);
    inside.text(1, inside.height - 1, note, { fg: theme.muted });
    const side = inside.part(LIST_WIDTH + 1, 0, inside.width - LIST_WIDTH - 2, inside.height - 1);
    this.#drawLevel(side);
    this.#drawRules(side.part(1, side.height - 3, side.width - 1, RULES.length));
  }

  hints(): Hint[] {
    const rules = RULES.map(({ key, option }): Hint => [key.toUpperCase(), option]);
    return [["↑↓", "choose"], ["Enter", "select"], ...rules, ["Esc", "back"]];
  }

  handle(input: Input | null): "close" | void {
    if (input === null) return;
    const key = keyOf(input);
    if (key === "escape") return "close";
    const rule = RULES[clicked(input, "rule")?.[0] ?? RULES.findIndex((rule) => rule.key === key)];
    if (rule !== undefined) {
      const values: readonly string[] = rule.values;
      const index = values.indexOf(options.parse(this.#preferences.settings)[rule.option]);
      this.#preferences.remember({ [rule.option]: values[cycle(index, 1, values.length)] });
    }
    const menu = new Menu(this.#names, this.#selected);
    const chosen = menu.handle(input);
    // A first click only shows the level, since a mouse has no other way to preview one.
    const isChosen = chosen !== null && (input.type !== "click" || chosen === this.#selected);
    this.#selected = menu.selected;
    const entry = this.#entry(this.#selected);
    if (!isChosen || "problem" in entry || "problem" in this.#boardOf(entry.level)) return;
    this.#preferences.remember({ level: entry.setting });
    return "close";
  }

  #entry(index: number): Entry {
    const entry = this.#entries.get(index) ?? entryOf(() => this.#files.read(this.#names[index]));
    this.#entries.set(index, entry);
    return entry;
  }

  #label(index: number): string {
    const entry = this.#entry(index);
    const [name, best] = "problem" in entry ? [this.#names[index], "error"] : [
      entry.level?.name ?? "No level",
      this.#files.best({ ...this.#preferences.settings, level: entry.setting }) ?? "-",
    ];
    return padEnd(shorten(name, NAME_WIDTH), NAME_WIDTH + 1) + `${best}`.padStart(5);
  }

  /** The board that `level` gives under the chosen edge rule, or why it cannot be played. */
  #boardOf(level: Level | null): { shape: Shape; starts: Start[] } | { problem: string } {
    const { size, edges } = options.parse(this.#preferences.settings);
    const wraps = edges === "wrap";
    if (level === null) {
      const start: Start = { x: size.width >> 1, y: size.height >> 1, heading: "up" };
      return { shape: { ...size, wraps }, starts: [start] };
    }
    const walls = reachableRows(level, wraps);
    const problem = whyUnplayable(level, walls, 1);
    if (problem !== null) return { problem: `${level.source}: ${problem}` };
    const starts = level.starts.slice(0, MAX_SNAKES)
      .filter((_, seat) => whyUnplayable(level, walls, seat + 1) === null)
      .map(({ x, y }): Start => ({ x, y, heading: "right" }));
    return { shape: { width: level.width, height: level.height, walls, wraps }, starts };
  }

  #drawLevel(canvas: Canvas): void {
    const { theme } = canvas;
    const entry = this.#entry(this.#selected);
    const level = "level" in entry ? entry.level : null;
    const board = "problem" in entry ? entry : this.#boardOf(level);
    const picture = canvas.part(0, 1, canvas.width, canvas.height - CAPTION_ROWS - 1);
    if ("problem" in board) {
      picture.text(1, 0, "This level cannot be played.", { fg: theme.danger, bold: true });
      wrap(board.problem, picture.width - 1).forEach((line, y) => picture.text(1, y + 2, line));
      return;
    }
    const { shape, starts } = board;
    drawPreview(picture, shape, starts, this.#preferences);
    const seats = level === null ? MAX_SNAKES : starts.length;
    const snakes = seats > 1 ? `1 to ${seats} snakes` : "1 snake";
    const facts = `${shape.width}x${shape.height}, ${snakes}`;
    const name = shorten(level?.name ?? "No level", canvas.width - facts.length - 2);
    canvas.centre(0, [name, { bold: true }], [`  ${facts}`, { fg: theme.muted }]);
    const about = level === null
      ? "The empty board, in the size that the menu sets"
      : [level.comment, level.author && `(${level.author})`].join(" ").trim();
    wrap(shorten(about, 2 * canvas.width), canvas.width).slice(0, 2)
      .forEach((line, y) => canvas.centre(picture.height + 1 + y, line));
  }

  #drawRules(canvas: Canvas): void {
    const { accent, muted, warning } = canvas.theme;
    const chosen = options.parse(this.#preferences.settings);
    RULES.forEach(({ option, key }, index) => {
      const row = canvas.part(0, index, canvas.width, 1);
      const spans: Span[] = [
        [key.toUpperCase(), { fg: accent, bold: true }],
        [` ${option.toUpperCase().padEnd(6)}`, { fg: muted }],
        [chosen[option].padEnd(8), { fg: warning }],
        [MEANINGS[chosen[option]], { fg: muted }],
      ];
      row.spans(0, 0, spans);
      row.hotspot("rule", index);
    });
  }
}

function entryOf(read: () => string): Entry {
  try {
    const setting = read();
    return { setting, level: levelIn(setting) };
  } catch (error) {
    return { problem: reasonOf(error) };
  }
}
