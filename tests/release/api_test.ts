import assert from "node:assert/strict";
import { buildApi } from "../../src/release/api.ts";
import { scratch } from "../support/program.ts";

Deno.test("the public types need no package, so that every install can be built", async () => {
  using folder = scratch();
  await buildApi(folder.path);
  assert.match(folder.read("api/library/mod.d.ts"), /newGame/);
});
