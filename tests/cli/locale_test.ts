import assert from "node:assert/strict";
import { RUN_MAIN, scratch } from "../support/program.ts";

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
