import assert from "node:assert/strict";
import { homeFolder, windowsWord } from "../../src/platform/paths.ts";

Deno.test("a word for Windows is never expanded or split by PowerShell", () => {
  const words = [
    ["C:\\bots\\mine.ts", "C:\\bots\\mine.ts"],
    ["my bot", '"my bot"'],
    ["a,b", '"a,b"'],
    ["@all", '"@all"'],
    ["", '""'],
    ["$HOME's", "'$HOME''s'"],
    ["a`n", "'a`n'"],
    ["“Ada’s”", "'“Ada’’s”'"],
  ];
  assert.deepEqual(words.map(([word]) => [word, windowsWord(word)]), words);
});

Deno.test("the home folder on Windows is USERPROFILE, also where HOME is set", () => {
  const { get } = Deno.env;
  Deno.env.get = (name) => ({ HOME: "/home/ada", USERPROFILE: "C:\\Users\\Ada" })[name];
  try {
    assert.deepEqual(["windows", "linux"].map(homeFolder), ["C:\\Users\\Ada", "/home/ada"]);
  } finally {
    Deno.env.get = get;
  }
});
