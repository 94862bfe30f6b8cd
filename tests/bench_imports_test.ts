import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./support/program.ts";

const NAMED_IMPORT = /^import (?:\w+, )?\{([^}]*)\} from "([./]+\/(?:src|bots)\/[^"]*)"/gm;

// No test runs them and their types are not checked, so a move in the source could go unnoticed.
Deno.test("the benchmarks and trainers import only what the source exports", async () => {
  const files = ["bench", "training"].flatMap((folder) =>
    readdirSync(join(ROOT, "tests", folder), { recursive: true })
      .filter((name) => name.endsWith(".ts")).map((name) => join(ROOT, "tests", folder, name))
  );
  let checked = 0;
  for (const file of files) {
    for (const [, list, specifier] of Deno.readTextFileSync(file).matchAll(NAMED_IMPORT)) {
      const exports = await import(new URL(specifier, pathToFileURL(file)).href);
      for (const [name] of list.split(",").map((entry) => entry.trim().split(" "))) {
        if (name === "" || name === "type") continue;
        assert.ok(name in exports, `${file} imports ${name}, which ${specifier} lacks`);
        checked++;
      }
    }
  }
  assert.ok(checked > 50);
});
