import assert from "node:assert/strict";
import { botcade, scratch } from "../support/program.ts";

const MISTAKES: [string, number, RegExp][] = [
  ["auto --bot gredy", 2, /no bot or file called "gredy"; did you mean greedy\?/],
  ["auto --seed -1", 2, /--seed.*whole number/],
  ["auto --games 0", 2, /--games.*whole number/],
  ["auto --sed 1", 2, /unknown option '--sed'.*--seed/s],
  ["auto --set size", 2, /KEY=VALUE/],
  ["auto --set sise=9x9", 2, /no option "sise"; did you mean size\?/],
  ["auto --set caution=3", 2, /no option "caution"; it has size, dualSize/],
  ["arena gredy", 2, /did you mean greedy\?/],
  ["auto --set size=2x2", 2, /size must be WxH, from 6x6/],
  ["aut", 2, /unknown command 'aut'.*auto/s],
  ["ranking snak", 2, /"snak".*snake/],
  ["inspect", 2, /FILE/],
  ["inspect gone.json", 1, /gone\.json: there is no such file/],
  ["inspect .", 1, /it is a folder/],
  ["play --load gone.json", 1, /gone\.json: there is no such file/],
  ["play", 2, /terminal/],
];

for (const [line, status, message] of MISTAKES) {
  Deno.test(`"${line}" exits with ${status} and says why in a line or two`, async () => {
    using folder = scratch();
    const { code, out, err } = await botcade(folder, ...line.split(" "));
    assert.match(err, message);
    assert.match(err, /^botcade: .*\n(.*\n)?$/);
    assert.deepEqual([code, out], [status, ""]);
  });
}

Deno.test("--help lists the default game's options", async () => {
  using folder = scratch();
  const { code, out } = await botcade(folder, "auto", "--help");
  assert.equal(code, 0);
  assert.match(out, /--move-ms.*snake.*\n +size=40x40/s);
});

Deno.test("a near miss is pointed to what was meant", async () => {
  using folder = scratch({
    "data/config.json": `{ "snake": { "speed": 4, "options": { "size": "8x8" } } }`,
  });
  const cases = [
    [["auto", "--bot", "density"], /did you mean battleships\/density\?/],
    [
      ["auto", "--bot", "tictactoe/perfect", "--vs", "snake/random"],
      /did you mean tictactoe\/random\?/,
    ],
    [["auto", "greedy"], /--bot/],
    [["play", "--set", "fleet=classic"], /no option "fleet"; battleships has/],
    [
      ["auto", "--bot", "random", "--set", "dualSize=8x8"],
      /"options.speed"[^]*dualSize has no effect alone; set size\.[^]*size=8x8 from config/,
    ],
  ];
  for (const [args, message] of cases) assert.match((await botcade(folder, ...args)).err, message);
});

Deno.test("a link that leads nowhere is a missing file, and no empty folder", async () => {
  using folder = scratch();
  Deno.symlinkSync("gone.json", `${folder.path}/lost.json`);
  for (const line of ["review lost.json", "bot test greedy lost.json"]) {
    const { err } = await botcade(folder, ...line.split(" "));
    assert.equal(err, "botcade: lost.json: there is no such file or folder\n");
  }
});
