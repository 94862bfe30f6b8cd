import assert from "node:assert/strict";
import { assemble } from "../../src/release/assemble.ts";
import { scratch } from "../support/program.ts";

// It fails if a public type needs a package, or if an import is missing from the packages' list.
Deno.test("the program can be assembled, as every install does", async () => {
  using folder = scratch();
  await assemble(folder.path);
  assert.match(folder.read("api/library/mod.d.ts"), /newGame/);
  assert.ok(folder.list("lib/bundle").includes("main.js"));
});
