/** Boards of rows and columns. Bots' processes load this file too, so it imports nothing. */

/** Counted from 0, from the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Extent {
  rows: number;
  columns: number;
}

export type Grid<Mark> = readonly (readonly Mark[])[];

export function filledGrid<Mark>({ rows, columns }: Extent, mark: Mark): Mark[][] {
  return Array.from({ length: rows }, () => new Array<Mark>(columns).fill(mark));
}

export function copyGrid<Mark>(grid: Grid<Mark>): Mark[][] {
  return grid.map((marks) => [...marks]);
}

export function isOnBoard({ rows, columns }: Extent, { row, column }: Cell): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

export function isSameCell(one: Cell, other: Cell): boolean {
  return one.row === other.row && one.column === other.column;
}

/** The cells on the board that share a side with `cell`. */
export function neighbours(board: Extent, { row, column }: Cell): Cell[] {
  return [
    { row: row - 1, column },
    { row, column: column - 1 },
    { row, column: column + 1 },
    { row: row + 1, column },
  ].filter((cell) => isOnBoard(board, cell));
}

/** The cells of `grid` that hold one of `marks`, row by row. */
export function cellsWith<Mark>(grid: Grid<Mark>, ...marks: NoInfer<Mark>[]): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[row].length; column++) {
      if (marks.includes(grid[row][column])) cells.push({ row, column });
    }
  }
  return cells;
}

/** The cells that hold one of `marks`, in groups that are joined side to side. */
export function groupsWith<Mark>(grid: Grid<Mark>, ...marks: NoInfer<Mark>[]): Cell[][] {
  const board = { rows: grid.length, columns: grid[0].length };
  const seen = filledGrid(board, false);
  const groups: Cell[][] = [];
  for (const first of cellsWith(grid, ...marks)) {
    if (seen[first.row][first.column]) continue;
    seen[first.row][first.column] = true;
    const group = [first];
    for (const cell of group) {
      for (const { row, column } of neighbours(board, cell)) {
        if (seen[row][column] || !marks.includes(grid[row][column])) continue;
        seen[row][column] = true;
        group.push({ row, column });
      }
    }
    groups.push(group);
  }
  return groups;
}
