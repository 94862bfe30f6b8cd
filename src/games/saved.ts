/** What the bundled games share in saving and loading a state. */

import * as v from "valibot";
import { Random } from "../core/random.ts";
import { ensure, randomSchema } from "../core/schema.ts";
import type { Extent, Grid } from "./grid.ts";

/** Reads what `Random.save` returned, and gives the generator itself. */
export const generatorSchema: v.GenericSchema<number[], Random> = v.pipe(
  randomSchema,
  v.transform((words) => new Random(words)),
);

/** Returns a copy of `state` as JSON data. All of it but `random` must be JSON data already. */
export function saveWithGenerator(state: { random: Random }): unknown {
  return structuredClone({ ...state, random: state.random.save() });
}

/** Refuses a saved grid of another size. `field` is where it lies in the save. */
export function checkExtent(field: string, grid: Grid<string>, { rows, columns }: Extent): void {
  ensure(
    grid.length === rows && grid.every((row) => row.length === columns),
    `${field}: expected ${rows} rows of ${columns} cells`,
  );
}
