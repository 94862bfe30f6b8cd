import assert from "node:assert/strict";
import { RUN_MAIN, scratch, sleep, until } from "../support/program.ts";

const TALKER = `import { safeMoves } from "botcade/snake";
export default { game: "snake", move(view) {
  for (let line = 0; line < 20; line++) console.log("talk ".repeat(30));
  return safeMoves(view)[0];
} };`;

Deno.test("a run whose output nobody reads waits, and SIGTERM ends it", async () => {
  using folder = scratch({ "talker.js": TALKER });
  const run = ["auto", "--bot", "talker.js", "--vs", "talker.js", "--json", "--move-ms", "20000"];
  run.push("--set", "steps=20");
  const child = new Deno.Command(Deno.execPath(), {
    args: [...RUN_MAIN, ...run, "--games", "1000000", "--jobs", "1", "--record", "replays"],
    cwd: folder.path,
    env: { BOTCADE_SAVES: folder.data },
    stdin: "null",
    stdout: "null",
    stderr: "piped",
  }).spawn();
  // One game logs more than a pipe holds.
  folder.write("replays/.keep", "");
  await until(() => folder.list("replays").length > 0, () => "a game");
  await sleep(300);
  child.kill("SIGTERM");
  assert.equal((await child.status).code, 143);
  assert.equal(folder.list("replays").length, 1);
  await child.stderr.cancel();
});
