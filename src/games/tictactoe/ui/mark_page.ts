import type { Seat } from "../../../engine/outcome.ts";
import type { Canvas } from "../../../tui/canvas.ts";
import type { Hint } from "../../../tui/footer.ts";
import { clicked, type Input, keyOf } from "../../../tui/input.ts";
import type { Page } from "../../../tui/page.ts";
import type { Preferences } from "../../ui.ts";
import { type Mark, MARKS } from "../rules/options.ts";
import { colourOf } from "./appearance.ts";
import { DIRECTIONS, moveCursor, placeOfDigit } from "./cursor.ts";
import { chosenMarks, drawMark, MARK_OPTIONS, tileScale, tileSize } from "./marks.ts";

const COLUMNS = 4;
const ROWS = Math.ceil(MARKS.length / COLUMNS);
/** Round a tile: a gap at its sides, and its name and owner under it. */
const MARGIN = { width: 4, height: 2 };
const ROWS_ABOVE = 4;
const ROWS_BELOW = 3;

/** CUSTOMIZE MARK: every mark drawn large, for each player to pick one. */
export class MarkPage implements Page {
  readonly #preferences: Preferences;
  #seat: Seat = 0;
  #cursor = 0;
  #notice = "";

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
    this.#turnTo(0);
  }

  draw(canvas: Canvas): void {
    const { accent, warning, muted } = canvas.theme;
    const tile = tileSize(tileScale({
      width: canvas.width / COLUMNS - MARGIN.width,
      height: (canvas.height - ROWS_ABOVE - ROWS_BELOW) / ROWS - MARGIN.height,
    }));
    const [width, height] = [tile.width + MARGIN.width, tile.height + MARGIN.height];
    const area = canvas.middle(COLUMNS * width, ROWS_ABOVE + ROWS * height + ROWS_BELOW);
    area.centre(0, ["CUSTOMIZE MARK", { fg: accent, bold: true }]);
    this.#drawTabs(area.part(0, 2, area.width, 1).middle(56, 1));
    MARKS.forEach((_, index) => {
      const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
      this.#drawChoice(area.part(column * width, ROWS_ABOVE + row * height, width, height), index);
    });
    area.centre(
      area.height - 2,
      this.#notice === ""
        ? ["The computer plays with the mark of PLAYER 2.", { fg: muted }]
        : [this.#notice, { fg: warning, bold: true }],
    );
    const back = area.part(0, area.height - 1, area.width, 1).middle(8, 1);
    back.centre(0, ["[ BACK ]", { fg: accent, bold: true }]);
    back.hotspot("back");
  }

  hints(): Hint[] {
    return [
      ["↑↓←→", "move"],
      [`Enter/1-${MARKS.length}`, "pick"],
      ["Tab", "other player"],
      ["Esc", "back"],
    ];
  }

  handle(input: Input | null): "close" | void {
    if (input === null) return;
    const key = keyOf(input);
    if (key === "escape" || clicked(input, "back")) return "close";
    this.#notice = "";
    const direction = DIRECTIONS.find((direction) => direction === key);
    const seat = key === "tab" || key === "backtab" ? 1 - this.#seat : clicked(input, "seat")?.[0];
    const picked = key === "enter" || key === " "
      ? this.#cursor
      : clicked(input, "mark")?.[0] ?? placeOfDigit(key, MARKS.length);
    if (direction !== undefined) this.#cursor = moveCursor(this.#cursor, direction, COLUMNS, ROWS);
    else if (seat !== undefined) this.#turnTo(seat);
    else if (picked !== undefined) this.#pick(picked);
  }

  get #marks(): readonly Mark[] {
    return chosenMarks(this.#preferences.settings);
  }

  #turnTo(seat: Seat): void {
    this.#seat = seat;
    this.#cursor = MARKS.indexOf(this.#marks[seat]);
  }

  #pick(index: number): void {
    const [mark, rival] = [MARKS[index], 1 - this.#seat];
    this.#cursor = index;
    if (this.#marks[rival] === mark) {
      this.#notice = `${mark.toUpperCase()} is taken by ${playerName(rival)}. Pick another.`;
      return;
    }
    // Both are kept: the rival's may come from `--set`, and the stored one could clash.
    this.#preferences.remember({
      [MARK_OPTIONS[this.#seat]]: mark,
      [MARK_OPTIONS[rival]]: this.#marks[rival],
    });
  }

  #drawTabs(row: Canvas): void {
    this.#marks.forEach((mark, seat) => {
      const tab = row.part(seat * row.width / 2, 0, row.width / 2, 1);
      const active = seat === this.#seat;
      tab.centre(0, [
        ` ${active ? ">" : " "} ${playerName(seat)}: ${mark.toUpperCase()} `,
        { fg: colourOf(this.#preferences, seat), bold: active, reverse: active },
      ]);
      tab.hotspot("seat", seat);
    });
  }

  #drawChoice(canvas: Canvas, index: number): void {
    const mark = MARKS[index];
    const owner = this.#marks.indexOf(mark);
    const fg = owner < 0 ? canvas.theme.muted : colourOf(this.#preferences, owner);
    const { width, height } = canvas;
    const tile = canvas.part(MARGIN.width / 2, 0, width - MARGIN.width, height - MARGIN.height);
    drawMark(tile, mark, { fg });
    if (index === this.#cursor) tile.box("", { fg: colourOf(this.#preferences, this.#seat) });
    canvas.centre(tile.height, `${index + 1} ${mark.toUpperCase()}`);
    if (owner >= 0) canvas.centre(tile.height + 1, [playerName(owner), { fg, bold: true }]);
    canvas.hotspot("mark", index);
  }
}

function playerName(seat: Seat): string {
  return `PLAYER ${seat + 1}`;
}
