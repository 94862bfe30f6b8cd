import type { Seat } from "../../../engine/outcome.ts";
import type { Canvas, Size } from "../../../tui/canvas.ts";
import type { Appearance } from "../../ui.ts";
import { linesOf, SIDE } from "../rules/board.ts";
import type { Mark } from "../rules/options.ts";
import type { Board } from "../rules/types.ts";
import { colourOf } from "./appearance.ts";
import { drawMark, tileScale, tileSize } from "./marks.ts";

export interface Picture {
  board: Board;
  /** By seat. */
  marks: readonly Mark[];
  /** Null when nobody at this keyboard is to move. */
  cursor: { cell: number; seat: Seat } | null;
}

const RULES = SIDE - 1;

/** The largest board that fits in `room`. */
export function boardSize(room: Size): Size {
  const { width, height } = tileSize(tileScale(cellSize(room)));
  return { width: SIDE * width + RULES, height: SIDE * height + RULES };
}

function cellSize(board: Size): Size {
  return { width: (board.width - RULES) / SIDE, height: (board.height - RULES) / SIDE };
}

/** Fills `canvas`, whose size came from `boardSize`. Each cell is a hotspot. */
export function drawBoard(canvas: Canvas, picture: Picture, appearance: Appearance): void {
  const { board, marks, cursor } = picture;
  const { width, height } = cellSize(canvas);
  const won = [...linesOf(board, 0), ...linesOf(board, 1)].flat();
  drawGrid(canvas, appearance);
  board.forEach((seat, cell) => {
    const [column, row] = [cell % SIDE, Math.floor(cell / SIDE)];
    const tile = canvas.part(column * (width + 1), row * (height + 1), width, height);
    const selected = cursor?.cell === cell;
    tile.hotspot("cell", cell);
    if (seat === null) {
      const style = selected ? { bold: true } : { fg: canvas.theme.muted };
      tile.centre((height - 1) >> 1, [`${cell + 1}`, style]);
    } else if (won.includes(cell)) {
      const lit = { fg: appearance.colours.line, reverse: true };
      tile.fill(" ", lit);
      tile.box("", lit);
      drawMark(tile, marks[seat], lit);
    } else drawMark(tile, marks[seat], { fg: colourOf(appearance, seat) });
    if (selected) tile.box("", { fg: colourOf(appearance, cursor.seat), bold: true });
  });
}

function drawGrid(canvas: Canvas, { colours }: Appearance): void {
  const { width, height } = cellSize(canvas);
  const style = { fg: colours.grid };
  const columns = [width, 2 * width + 1];
  for (const x of columns) canvas.part(x, 0, 1, canvas.height).fill("│", style);
  for (const y of [height, 2 * height + 1]) {
    canvas.part(0, y, canvas.width, 1).fill("─", style);
    for (const x of columns) canvas.put(x, y, "┼", style);
  }
}
