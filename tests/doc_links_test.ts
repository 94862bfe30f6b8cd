import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./support/program.ts";

const proseOf = (path) => readFileSync(path, "utf8").replace(/```[^]*?```/g, "");

function anchorsIn(path): string[] {
  return [...proseOf(path).matchAll(/^#+ (.*)/gm)]
    .map(([, heading]) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

Deno.test("every link between the docs leads to a file and a heading", () => {
  const links = globSync(["README.md", "{docs,bots}/**/*.md"], { cwd: ROOT }).flatMap((page) =>
    [...proseOf(join(ROOT, page)).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .map(([, file, anchor]) => ({ page, file, anchor }))
  );
  const broken = links.filter(({ page, file, anchor }) => {
    const path = join(ROOT, file ? join(dirname(page), file) : page);
    return !existsSync(path) || anchor !== "" && !anchorsIn(path).includes(anchor);
  });
  assert.ok(links.length > 50);
  assert.deepEqual(broken, []);
});
