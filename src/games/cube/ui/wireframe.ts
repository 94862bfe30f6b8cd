/** The cube's measures, from its middle. */
export interface Room {
  /** Half the width of the cube's front, in columns. */
  halfWidth: number;
  /** The half height, in rows, of the front edge, of each joint behind it, and of the back face. */
  rings: readonly number[];
}

/** The glyphs for a shallow line that passes through the top, middle or bottom of a cell. */
const SLOPE = ["'", "-", "."];
/** The glyphs for the edge between two walls, in the upper and the lower half of a cell. */
export const CORNER_GLYPHS = ["▀", "▄"];

/** Returns the tiles' edges as characters, row by row, with "" for a cell that has none. */
export function wireframe({ halfWidth, rings }: Room): string[] {
  const [front, back] = [rings[0], rings.at(-1)!];
  const width = 2 * halfWidth + 1;
  const columnsPerRow = halfWidth / front;
  const lines = new Array<string>(width * (2 * front + 1)).fill("");
  for (const right of [-1, 1]) {
    for (const down of [-1, 1]) {
      const put = (dx: number, dy: number, glyph: string): void => {
        lines[(front + down * dy) * width + halfWidth + right * dx] = glyph;
      };
      for (let dx = Math.round(back * columnsPerRow); dx <= halfWidth; dx++) {
        put(dx, 0, "─");
        const dy = dx / columnsPerRow / 2;
        put(dx, Math.round(dy), SLOPE[1 + down * Math.round(2.9 * (dy - Math.round(dy)))]);
      }
      for (let dy = back; dy <= front; dy++) {
        put(0, dy, "│");
        put(Math.round(dy * columnsPerRow / 2), dy, right === down ? "╲" : "╱");
      }
      for (const rows of rings) {
        const columns = Math.round(rows * columnsPerRow);
        for (let dx = 0; dx < columns; dx++) put(dx, rows, "─");
        for (let dy = 0; dy < rows; dy++) put(columns, dy, "│");
        put(columns, rows, "┌┐└┘"[down + 1 + (right + 1) / 2]);
      }
      // The corners are heavier than the joints, so that the five faces stand apart.
      for (let dx = Math.round(back * columnsPerRow) + 1; dx <= halfWidth; dx++) {
        const dy = dx / columnsPerRow;
        put(dx, Math.round(dy), CORNER_GLYPHS[(dy < Math.round(dy)) === (down === 1) ? 0 : 1]);
      }
    }
  }
  return lines;
}
