import { fileURLToPath } from "node:url";
import type { Network } from "../../../bots/battleships/_champion/weights.ts";

const PATH = fileURLToPath(
  new URL("../../../bots/battleships/_champion/weights.ts", import.meta.url),
);

export function writeWeights(hunting: Network, finishing: Network): void {
  Deno.writeTextFileSync(PATH, sourceOf(hunting, finishing));
  const format = new Deno.Command(Deno.execPath(), { args: ["fmt", "-q", PATH] });
  if (!format.outputSync().success) throw new Error(`deno fmt failed on ${PATH}`);
}

function sourceOf(hunting: Network, finishing: Network): string {
  return `/**
 * Written by tests/training/battleships/main.ts, which fits them for the fewest shots: five games in
 * six on the default free fleet, the rest on boards of 5 to 11 a side. They hold only for the
 * figures as surroundings.ts scales them.
 */

import type { Surroundings } from "./surroundings.ts";

/** One hidden layer of rectified units. Each list has a number for each unit. */
export interface Network {
  inputs: Partial<Record<keyof Surroundings, number[]>>;
  biases: number[];
  outputs: number[];
}

/** While no ship is wounded. */
export const HUNTING: Network = ${literalOf(hunting)};

/** Chooses among the spots beside a hit. */
export const FINISHING: Network = ${literalOf(finishing)};
`;
}

function literalOf({ inputs, biases, outputs }: Network): string {
  const rows = Object.entries(inputs).map(([name, weights]) => `${name}: [${weights}],\n`);
  return `{\ninputs: {\n${rows.join("")}},\nbiases: [${biases}],\noutputs: [${outputs}],\n}`;
}
