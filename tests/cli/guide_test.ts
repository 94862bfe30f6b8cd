import assert from "node:assert/strict";
import { join } from "node:path";
import { split } from "shlex";
import { SMALL } from "../support/bots.ts";
import { botcade, ROOT, scratch } from "../support/program.ts";

const guide = Deno.readTextFileSync(join(ROOT, "docs", "bots.md"));
const NAMES = ["first", "second", "third", "fourth"];

function withTheGuidesBots() {
  const sources = [...guide.matchAll(/```ts\n([^]*?)```/g)].map(([, source]) => source);
  assert.equal(sources.length, NAMES.length);
  return scratch(
    Object.fromEntries(NAMES.map((name, index) => [`bots/${name}.ts`, sources[index]])),
  );
}

Deno.test("the guide's bots are sound, and the third beats greedy", async () => {
  using folder = withTheGuidesBots();
  const { code, err } = await botcade(folder, "bot", "check", "bots", "--games", "1", ...SMALL);
  assert.equal(code, 0, err);
  const command = /deno task (arena third .*)/.exec(guide)[1].split(" ");
  const { out } = await botcade(folder, ...command, "--seed", "0", "--games", "12");
  assert.match(out, /third is better than greedy/);
});

Deno.test("from a loss to a proven gain, the guide's commands print what it shows", async () => {
  using folder = withTheGuidesBots();
  const story = guide.slice(guide.indexOf("## Find a loss"));
  const blocks = [...story.matchAll(/```(sh|text)\n([^]*?)\n```/g)];
  assert.equal(blocks.length, 9);
  let printed = "";
  for (const [, kind, text] of blocks) {
    if (kind === "text") assert.ok(printed.includes(text), printed);
    for (const line of kind === "sh" ? text.split("\n") : []) {
      const args = split(line).slice(2);
      // The guide claims nothing of the sweep's table, so a few games will do.
      if (line.includes(",")) args.push("--games", "2");
      const { code, out, err } = await botcade(
        folder,
        ...args,
        ...["replay", "review"].includes(args[0]) ? [] : ["--move-ms", "20000"],
      );
      assert.equal(code, 0, `${line}\n${err}`);
      printed = out;
    }
  }
});
