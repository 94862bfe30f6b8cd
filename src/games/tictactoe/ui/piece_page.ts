import type { Seat } from "../../../engine/outcome.ts";
import type { Canvas } from "../../../tui/canvas.ts";
import type { Hint } from "../../../tui/footer.ts";
import { clicked, type Input, keyOf } from "../../../tui/input.ts";
import type { Page } from "../../../tui/page.ts";
import { indexOfDigit, moveIndex } from "../../cursor.ts";
import type { Preferences } from "../../ui.ts";
import { colourOf } from "./appearance.ts";
import { chosenPieces, drawPiece, PIECE_OPTIONS, tileScale, tileSize } from "./pieces.ts";
import { type Piece, PIECES } from "../rules/mod.ts";

const COLUMNS = 4;
const ROWS = Math.ceil(PIECES.length / COLUMNS);
/** Round a tile: a gap at its sides, and its name and owner under it. */
const MARGIN = { width: 4, height: 2 };
const ROWS_ABOVE = 4;
const ROWS_BELOW = 3;

/** CUSTOMIZE MARK: every piece drawn large, for each player to pick one. */
export class PiecePage implements Page {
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
    PIECES.forEach((_, index) => {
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
      [`Enter/1-${PIECES.length}`, "pick"],
      ["Tab", "other player"],
      ["Esc", "back"],
    ];
  }

  handle(input: Input | null): "close" | void {
    if (input === null) return;
    const key = keyOf(input);
    if (key === "escape" || clicked(input, "back")) return "close";
    this.#notice = "";
    const seat = key === "tab" || key === "backtab" ? 1 - this.#seat : clicked(input, "seat")?.[0];
    const picked = key === "enter" || key === " "
      ? this.#cursor
      : clicked(input, "piece")?.[0] ?? indexOfDigit(key, PIECES.length);
    this.#cursor = moveIndex(this.#cursor, key, { rows: ROWS, columns: COLUMNS });
    if (seat !== undefined) this.#turnTo(seat);
    else if (picked !== undefined) this.#pick(picked);
  }

  get #pieces(): readonly Piece[] {
    return chosenPieces(this.#preferences.settings);
  }

  #turnTo(seat: Seat): void {
    this.#seat = seat;
    this.#cursor = PIECES.indexOf(this.#pieces[seat]);
  }

  #pick(index: number): void {
    const [piece, other] = [PIECES[index], 1 - this.#seat];
    this.#cursor = index;
    if (this.#pieces[other] === piece) {
      this.#notice = `${piece.toUpperCase()} is taken by ${playerName(other)}. Pick another.`;
      return;
    }
    // Both pieces are stored, since the other may come from `--set` and clash with the config's.
    this.#preferences.remember({
      [PIECE_OPTIONS[this.#seat]]: piece,
      [PIECE_OPTIONS[other]]: this.#pieces[other],
    });
  }

  #drawTabs(row: Canvas): void {
    this.#pieces.forEach((piece, seat) => {
      const tab = row.part(seat * row.width / 2, 0, row.width / 2, 1);
      const active = seat === this.#seat;
      tab.centre(0, [
        ` ${active ? ">" : " "} ${playerName(seat)}: ${piece.toUpperCase()} `,
        { fg: colourOf(this.#preferences, seat), bold: active, reverse: active },
      ]);
      tab.hotspot("seat", seat);
    });
  }

  #drawChoice(canvas: Canvas, index: number): void {
    const piece = PIECES[index];
    const owner = this.#pieces.indexOf(piece);
    const fg = owner < 0 ? canvas.theme.muted : colourOf(this.#preferences, owner);
    const { width, height } = canvas;
    const tile = canvas.part(MARGIN.width / 2, 0, width - MARGIN.width, height - MARGIN.height);
    drawPiece(tile, piece, { fg });
    if (index === this.#cursor) tile.box("", { fg: colourOf(this.#preferences, this.#seat) });
    canvas.centre(tile.height, `${index + 1} ${piece.toUpperCase()}`);
    if (owner >= 0) canvas.centre(tile.height + 1, [playerName(owner), { fg, bold: true }]);
    canvas.hotspot("piece", index);
  }
}

function playerName(seat: Seat): string {
  return `PLAYER ${seat + 1}`;
}
