/** The recipe for GNU Parallel in docs/contests.md, run as it is written there. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { quote } from "shlex";
import { botcade, ROOT, RUN_MAIN, scratch } from "../support/program.ts";

const entry = (share) =>
  `import { freeCells } from "botcade/tictactoe";
  export default { game: "tictactoe", move(view) {
    const cells = freeCells(view.board);
    return cells[Math.floor(Math.random() * ${share} * cells.length)];
  } };`;

Deno.test("shards under GNU Parallel merge to the table of one run", async () => {
  const page = Deno.readTextFileSync(join(ROOT, "docs", "contests.md"));
  const [, recipe] = /```sh\n(parallel [^]*?)```/.exec(page);
  using folder = scratch({ "class/ann.js": entry(1), "class/bob/bot.js": entry(0.3) });
  const command = [Deno.execPath(), ...RUN_MAIN].map(quote).join(" ");
  Deno.chmodSync(folder.write("bin/botcade", `#!/bin/sh\nexec ${command} "$@"\n`), 0o755);
  const { code, stdout, stderr } = await new Deno.Command("bash", {
    args: ["-ec", recipe],
    cwd: folder.path,
    env: {
      PATH: `${folder.path}/bin:${Deno.env.get("PATH")}`,
      BOTCADE_SAVES: folder.data,
      PARALLEL_HOME: folder.path,
    },
    stdin: "null",
  }).output();
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  assert.equal(code, 0, err);
  assert.equal(out.match(/a partial table, of 2[46] out of 100 games/g).length, 4);
  const parts = folder.list(".").filter((name) => name.endsWith(".jsonl")).reverse();
  const merged = await botcade(folder, "report", ...parts, parts[0], "--json");
  const whole = await botcade(folder, "arena", "class", "--seed", "1", "--json");
  assert.deepEqual(merged.json(), [whole.json().at(-1)]);
  assert.match(folder.read("site/index.html"), /class\/bob/);
});
