import { ensure } from "../core/schema.ts";
import type { Extent, Grid } from "./grid.ts";

/** Refuses a saved grid of another size. `field` is where it lies in the save. */
export function checkExtent(field: string, grid: Grid<string>, { rows, columns }: Extent): void {
  ensure(
    grid.length === rows && grid.every((row) => row.length === columns),
    `${field}: expected ${rows} rows of ${columns} cells`,
  );
}
