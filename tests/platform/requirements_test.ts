import assert from "node:assert/strict";
import { OutOfHandles } from "../../src/platform/files.ts";
import { isOutOfHandles, versionProblem } from "../../src/platform/requirements.ts";
import { RUN_MAIN, scratch } from "../support/program.ts";

async function run(folder, command, args) {
  const options = { args, cwd: folder.path, env: { BOTCADE_SAVES: folder.data } };
  const { code, stderr } = await new Deno.Command(command, options).output();
  return [code, new TextDecoder().decode(stderr)];
}

Deno.test("versions are compared by number", () => {
  const accepted = (version) => versionProblem(version) === null;
  assert.deepEqual(["1.46.3", "2.4.4", "2.8.30"].filter(accepted), []);
  assert.ok(["2.9.0", "2.9.6+1a2b3c4", "2.10.0", "3.0.0-rc.1"].every(accepted));
});

Deno.test("an old Deno is told which version is needed", async () => {
  using folder = scratch();
  const old = folder.write(
    "old.js",
    'Object.defineProperty(Deno, "version", { value: { deno: "2.6.1" } });',
  );
  const [code, err] = await run(folder, Deno.execPath(), [
    ...RUN_MAIN.toSpliced(1, 0, "--preload", old),
    "ranking",
  ]);
  assert.equal(code, 1);
  assert.match(err, /^botcade: this is Deno 2\.6\.1, and 2\.9\.0 or later is needed; .*\n$/);
});

Deno.test("a lack of handles is known as a cause, and as our own refusal", () => {
  const cause = new Error("Too many open files (os error 24)");
  const errors = [new TypeError("fetch failed", { cause }), new OutOfHandles(), new Error("other")];
  assert.deepEqual(errors.map(isOutOfHandles), [true, true, false]);
});

Deno.test("too few file handles are named, at the start and when bots start", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  using folder = scratch();
  for (const limit of [23, 32, 48]) {
    const [code, err] = await run(folder, "sh", [
      ...["-c", `ulimit -n ${limit}; exec "$@"`, "sh", Deno.execPath(), ...RUN_MAIN],
      ..."arena greedy random --games 8 --jobs 8".split(" "),
    ]);
    assert.equal(code, 1, err);
    assert.match(err, /^botcade: .*too few file handles; raise `ulimit -n`\n$/);
  }
});
