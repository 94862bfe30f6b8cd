import assert from "node:assert/strict";
import { join } from "node:path";
import { botcade, ROOT, RUN_MAIN, scratch } from "../support/program.ts";

Deno.test("what a command prints is 7-bit under a locale that is not UTF-8", async () => {
  using folder = scratch({ "bots/café.ts": "" });
  const listed = async (locale) => {
    const options = {
      args: [...RUN_MAIN, "bot", "list"],
      cwd: folder.path,
      env: { LC_ALL: locale },
    };
    return new TextDecoder().decode(
      (await new Deno.Command(Deno.execPath(), options).output()).stdout,
    );
  };
  assert.match(await listed("en_GB.UTF-8"), /café/);
  assert.match(await listed("en_GB.ISO-8859-1"), /^[ -~\n]+$/);
});

Deno.test("the config's ascii holds for every command, as --ascii does", async () => {
  using folder = scratch({ "bots/café.ts": "", "é.json": '{ "ascii": false, "name": "Zoë" }' });
  const results = join(ROOT, "tests", "fixtures", "formats", "results-1", "tictactoe.jsonl");
  const commands = [["report", results], ["bot", "list"], ["inspect", "é.json"]];
  for (const ascii of [false, true]) {
    folder.write("data/config.json", JSON.stringify({ ascii }));
    for (const args of commands) {
      const { out } = await botcade(folder, ...args, ...ascii ? [] : ["--ascii"]);
      assert.match(out, /^[ -~\n]+$/, `${args}`);
    }
  }
});
