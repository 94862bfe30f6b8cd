/** Boards of rows and columns. Bots' processes load this file too, so it imports nothing. */

/** A cell's row and column, counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Extent {
  rows: number;
  columns: number;
}

export type Grid<Value> = readonly (readonly Value[])[];

export function filledGrid<Value>({ rows, columns }: Extent, value: Value): Value[][] {
  return Array.from({ length: rows }, () => new Array<Value>(columns).fill(value));
}

/** Every cell of a board, row by row. */
export function cellsOf(board: Extent): Cell[] {
  return cellsWith(filledGrid(board, true), true);
}

export function copyGrid<Value>(grid: Grid<Value>): Value[][] {
  return grid.map((values) => [...values]);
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

/** The cells of `grid` that hold one of `values`, row by row. */
export function cellsWith<Value>(grid: Grid<Value>, ...values: NoInfer<Value>[]): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[row].length; column++) {
      if (values.includes(grid[row][column])) cells.push({ row, column });
    }
  }
  return cells;
}

/** The cells that hold one of `values`, in groups that are joined side to side. */
export function groupsWith<Value>(grid: Grid<Value>, ...values: NoInfer<Value>[]): Cell[][] {
  const board = { rows: grid.length, columns: grid[0].length };
  const seen = filledGrid(board, false);
  const groups: Cell[][] = [];
  for (const first of cellsWith(grid, ...values)) {
    if (seen[first.row][first.column]) continue;
    seen[first.row][first.column] = true;
    const group = [first];
    for (const cell of group) {
      for (const { row, column } of neighbours(board, cell)) {
        if (seen[row][column] || !values.includes(grid[row][column])) continue;
        seen[row][column] = true;
        group.push({ row, column });
      }
    }
    groups.push(group);
  }
  return groups;
}
