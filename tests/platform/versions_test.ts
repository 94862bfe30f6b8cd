import assert from "node:assert/strict";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { VERSION } from "../../src/cli/version.ts";
import { ROOT } from "../support/program.ts";

Deno.test("the npm package has the program's version", () => {
  assert.equal(manifest.version, VERSION);
});

Deno.test("the package is built and tested with the Deno that it brings along", () => {
  const named = ["package.json", "src/release/package.ts", ".ci/run", ".ci/install_both_ways"]
    .map((name) => /deno(?:@|: ")([\d.]+)/.exec(Deno.readTextFileSync(join(ROOT, name)))[1]);
  assert.equal(new Set(named).size, 1, named.join());
});
