import assert from "node:assert/strict";
import { cpSync, existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";
import { packagedDocs } from "../../src/release/npm_package.ts";
import { ROOT, scratch } from "../support/program.ts";

Deno.test("every link in the npm package's docs leads to a file in the package", () => {
  using folder = scratch();
  for (const name of packagedDocs()) {
    cpSync(join(ROOT, name), join(folder.path, name), { recursive: true });
  }
  const targets = globSync("**/*.md", { cwd: folder.path }).flatMap((page) =>
    [...folder.read(page).replace(/```[^]*?```/g, "").matchAll(/\]\((?!https?:)([^)#]+)/g)]
      .map(([, file]) => join(dirname(page), file))
  );
  assert.ok(targets.some((path) => path.startsWith("bots")));
  assert.deepEqual(targets.filter((path) => !existsSync(join(folder.path, path))), []);
});
