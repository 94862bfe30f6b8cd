import assert from "node:assert/strict";
import { join } from "node:path";
import { writeAtomically } from "../../src/platform/atomic_write.ts";
import { botcade, scratch } from "../support/program.ts";

const ON_UNIX = { ignore: Deno.build.os === "windows" };

Deno.test("a file keeps its mode, whatever the umask would take away", ON_UNIX, () => {
  using folder = scratch();
  for (const mode of [0o600, 0o666, 0o444]) {
    const path = folder.write(`${mode}.json`, "old");
    Deno.chmodSync(path, mode);
    writeAtomically(path, "new");
    assert.deepEqual([Deno.statSync(path).mode & 0o777, folder.read(`${mode}.json`)], [
      mode,
      "new",
    ]);
  }
});

Deno.test("links are written through, also to a file that is not there yet", ON_UNIX, () => {
  using folder = scratch({ "deep/real/other": "" });
  const at = (name) => join(folder.path, name);
  Deno.symlinkSync("deep/real", at("linked"));
  Deno.symlinkSync("../target.json", at("linked/second.json"));
  Deno.symlinkSync("linked/second.json", at("first.json"));
  for (const text of ["created", "replaced"]) {
    writeAtomically(at("first.json"), text);
    assert.equal(folder.read("deep/target.json"), text);
    assert.ok(Deno.lstatSync(at("first.json")).isSymlink);
  }
});

Deno.test("--record removes a killed writer's drafts, and no others", async () => {
  using folder = scratch({ "out/.cut.json.draft": "{", "out/.letter.draft": "Dear" });
  Deno.utimeSync(folder.write("out/.empty.json.draft", ""), 0, 0);
  using inUse = Deno.openSync(folder.write("out/.in-use.json.draft", "{"), { write: true });
  inUse.lockSync(true);
  const { code, err } = await botcade(
    folder,
    ...["auto", "--bot", "greedy", "--set", "size=6x6", "--move-ms", "20000", "--record", "out"],
  );
  assert.equal(code, 0, err);
  const names = [...Deno.readDirSync(join(folder.path, "out"))].map(({ name }) => name);
  assert.deepEqual(names.filter((name) => name.endsWith(".draft")).sort(), [
    ".in-use.json.draft",
    ".letter.draft",
  ]);
});
