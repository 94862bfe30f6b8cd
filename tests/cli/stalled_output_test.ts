import assert from "node:assert/strict";
import { RUN_MAIN, scratch, until } from "../support/program.ts";

const TALKER = `export default { game: "tictactoe", move({ board }) {
  for (let line = 0; line < 20; line++) console.log("talk ".repeat(30));
  return board.indexOf(null);
} };`;

Deno.test("SIGTERM ends a run whose output nobody reads", async () => {
  using folder = scratch({ "talker.js": TALKER });
  const run = ["auto", "--bot", "talker.js", "--vs", "talker.js", "--json", "--move-ms", "20000"];
  const child = new Deno.Command(Deno.execPath(), {
    args: [...RUN_MAIN, ...run, "--games", "1000000", "--jobs", "1", "--record", "replays"],
    cwd: folder.path,
    env: { BOTCADE_SAVES: folder.data },
    stdin: "null",
    stdout: "null",
    stderr: "piped",
  }).spawn();
  // Four games log more than a pipe holds.
  folder.write("replays/.keep", "");
  await until(() => folder.list("replays").length >= 4, () => "four games");
  child.kill("SIGTERM");
  assert.equal((await child.status).code, 143);
  await child.stderr.cancel();
});
