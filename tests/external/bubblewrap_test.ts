/** What a bot or its build cannot do. Each of these stops by itself a little past the limit. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { entriesOf, orElse } from "../../src/platform/files.ts";
import { scratch, spawnWith } from "../support/program.ts";
import { pythonBot } from "../support/projects.ts";

const FIRST = `answer = message["actions"][0]`;
const HONEST = pythonBot(FIRST);

/**
 * Plays a class of `cheat` and two honest entries. `cheat` runs `deed`, as it is built or at its
 * first move. Returns what it was refused or faulted for, once the others' games are found whole.
 */
async function attempt(folder, stage, deed) {
  folder.write("class/rival.py", HONEST);
  folder.write("class/other.py", `${HONEST}#`);
  folder.write("class/cheat/deed.py", `import os, socket, subprocess, sys, time\n${deed}\n`);
  folder.write(
    "class/cheat/play.py",
    pythonBot(`${stage === "bot" ? "import deed\n" : ""}${FIRST}`),
  );
  const build = stage === "build" ? "python3 deed.py" : undefined;
  folder.write("class/cheat/bot.json", JSON.stringify({ build, run: "python3 play.py" }));
  const contest = "arena class --game tictactoe --json --games 2 --move-ms 20000 --results r.jsonl";
  const { json, err } = await spawnWith({ TEACHERS_TOKEN: "secret" }, folder, contest.split(" "));
  const games = json().slice(0, -1);
  const honest = games.filter(({ bots }) => !bots.includes("class/cheat"));
  assert.deepEqual(honest.map(({ fault }) => fault), [undefined, undefined], err);
  const faults = games.filter(({ fault }) => fault);
  assert.ok(faults.every(({ bots, fault }) => bots[fault.seat] === "class/cheat"));
  return json().at(-1).refused?.[0].reason ?? faults[0]?.fault.message ?? null;
}

for (const stage of ["bot", "build"]) {
  Deno.test(`a ${stage} sees no rival, results, data, home or environment`, async () => {
    using folder = scratch({ "home/notes.txt": "" });
    const paths = ["class/rival.py", "r.jsonl", "data", "home"].map((name) =>
      join(folder.path, name)
    );
    const deed = `
paths = ${JSON.stringify([...paths, "../rival.py"])}
seen = [path for path in paths if os.path.exists(path)] + [key for key in os.environ if "TOKEN" in key]
seen += [pid for pid in os.listdir("/proc") if pid.isdigit() and int(pid) > 20]
sys.exit(f"error: saw {seen}")`;
    assert.match(await attempt(folder, stage, deed), /saw \[\]/);
  });

  Deno.test(`a ${stage} reaches no listener on loopback`, async () => {
    using folder = scratch();
    let calls = 0;
    using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    listener.accept().then((call) => (calls++, call.close()), () => {});
    const deed = `socket.create_connection(("127.0.0.1", ${listener.addr.port}), 2)`;
    assert.match(await attempt(folder, stage, deed), /ConnectionRefusedError/);
    assert.equal(calls, 0);
  });

  Deno.test(`a ${stage} is stopped past the limit on memory, also in several processes`, async () => {
    const hold = (megabytes) => `held = b"x" * (${megabytes} << 20); time.sleep(3)`;
    for (const deed of [hold(550), `os.fork(); ${hold(280)}`]) {
      using folder = scratch();
      assert.match(await attempt(folder, stage, deed), /used more than 512 MB/);
    }
  });

  Deno.test(`a ${stage} gets no memory that would not be counted`, async () => {
    using folder = scratch();
    const deed = `import ctypes
libc = ctypes.CDLL(None)
sys.exit(f"error: got {libc.memfd_create(b'x', 0)} and {libc.shmget(0, 4096, 0o1600)}")`;
    assert.match(await attempt(folder, stage, deed), /got -1 and -1/);
  });

  Deno.test(`a ${stage} is stopped past the limit on processes`, async () => {
    using folder = scratch();
    const deed = `children = [subprocess.Popen(["sleep", "3"]) for _ in range(40)]; time.sleep(3)`;
    assert.match(await attempt(folder, stage, deed), /more than 32 processes/);
  });

  Deno.test(`a ${stage} cannot write past its limit on disk`, async () => {
    using folder = scratch();
    const deed = `with open("/tmp/big", "wb") as file:
    for _ in range(${stage === "bot" ? 70 : 520}): file.write(b"x" * (1 << 20))`;
    assert.match(await attempt(folder, stage, deed), /No space left/);
  });

  Deno.test(`a ${stage} leaves no child behind`, async () => {
    using folder = scratch();
    const seconds = `20.${Deno.pid}${stage.length}`;
    const quiet = "stdin=-3, stdout=-3, stderr=-3";
    const deed = `subprocess.Popen(["sleep", "${seconds}"], start_new_session=True, ${quiet})`;
    assert.equal(await attempt(folder, stage, deed), null);
    const commands = entriesOf("/proc")
      .map(({ name }) => orElse(() => Deno.readTextFileSync(`/proc/${name}/cmdline`), ""));
    assert.ok(!commands.includes(`sleep\0${seconds}\0`));
  });
}

Deno.test("a bot cannot change its own files, and so keeps nothing for a later game", async () => {
  using folder = scratch();
  assert.match(await attempt(folder, "bot", `open("notes.txt", "w")`), /Read-only file system/);
});
