import assert from "node:assert/strict";
import { Contest } from "../../src/arena/contest.ts";
import { tableOf } from "../../src/arena/table.ts";
import { tableLines } from "../../src/cli/reports/rating_table.ts";
import { planOf } from "../arena/simulation.ts";

function labelsOf(names, width) {
  const plan = planOf(names.length);
  plan.entrants.forEach((entrant, at) => Object.assign(entrant, { name: names[at], version: 1 }));
  const lines = tableLines(tableOf(new Contest(plan, [], { keepsGames: false }).tally, 0), width);
  for (const line of lines) assert.ok(line.length <= width, line);
  return lines.slice(1).map((line) => line.split("  ")[0]);
}

Deno.test("a name that is too long for the table keeps its start and its version", () => {
  const long = [1, 2].map((number) => `Maximiliana_Featherstonehaugh_v${number}`);
  assert.deepEqual(labelsOf(["José García (period 3)", ...long], 67), [
    "José García (period…@1",
    "Maximilia…nehaugh_v1@1",
    "Maximilia…nehaugh_v2@1",
  ]);
});

Deno.test("paths lose their shared folder only if they do not fit the table", () => {
  const paths = ["ann", "bob"].map((name) => `cs101-autumn-2026/entries/${name}.ts`);
  assert.deepEqual(labelsOf(paths, 68), ["ann@1", "bob@1"]);
  assert.deepEqual(labelsOf(paths, 100), paths.map((path) => `${path}@1`));
});
