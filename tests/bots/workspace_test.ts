import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { ROOT, scratch } from "../support/program.ts";

const HOLDER = `
  import { Workspace } from "./src/bots/sandbox/workspace.ts";
  console.log(new Workspace({}).folder);
  await Deno.stdin.read(new Uint8Array(1));
`;

/** A process that has a workspace in `temporary` until it is killed. */
async function hold(temporary: string) {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["eval", HOLDER],
    cwd: ROOT,
    env: { TMPDIR: temporary, TMP: temporary },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const reader = child.stdout.getReader();
  const name = basename(new TextDecoder().decode((await reader.read()).value).trim());
  const kill = async () => {
    child.kill("SIGKILL");
    await Promise.all([child.status, reader.cancel(), child.stdin.close()]);
  };
  return { name, kill };
}

Deno.test("a killed arcade's folder is cleared by the next, and nothing else is", async () => {
  using folder = scratch({ "tmp/botcade-clone/deno.json": "{}" });
  const temporary = join(folder.path, "tmp");
  const [living, killed] = await Promise.all([hold(temporary), hold(temporary)]);
  await killed.kill();
  assert.ok(folder.list("tmp").includes(killed.name));
  const next = await hold(temporary);
  await Promise.all([living.kill(), next.kill()]);
  assert.deepEqual(folder.list("tmp"), ["botcade-clone", living.name, next.name].sort());
});
