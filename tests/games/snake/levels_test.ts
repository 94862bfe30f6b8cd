import assert from "node:assert/strict";
import { join } from "node:path";
import { newGame } from "botcade/engine";
import { neighbours } from "botcade/snake";
import { fileSetting } from "../../../src/engine/file_option.ts";
import { LEVEL_NAMES, levelIn, reachableRows } from "../../../src/games/snake/rules/level.ts";
import { snake } from "../../support/games.ts";
import { botcade, scratch } from "../../support/program.ts";
import { levelText, snakeSettings } from "../../support/snake.ts";

const ROWS = ["        ", " @  ##  ", "        ", " @      "];
/** Its rows are on lines 4 to 9. */
const POND = levelText(ROWS, "name=Pond\nauthor=Ann\n");
const idOf = (text, typed = "pond.nsnake") => levelIn(fileSetting(typed, text)).id;
const tableOf = (changes) => snake.ui.ranking.table(snakeSettings(changes));
const RUN = ["auto", "--bot", "greedy", "--seed", "1", "--move-ms", "20000", "--json"];

Deno.test("a level as people save it reads like a clean one", () => {
  const variants = {
    "CRLF": POND.replaceAll("\n", "\r\n"),
    "CR": POND.replaceAll("\n", "\r"),
    "a byte-order mark": `\ufeff${POND}`,
    "no last line break": POND.trimEnd(),
    "trailing spaces": POND.replaceAll("\n", " \t\n"),
    "indented": POND.replace(/^/gm, "  "),
    "blank lines": POND.replaceAll("\n", "\n\n"),
    "capitals": POND.replace(/^(start|end|name)/gm, (word) => word.toUpperCase()),
    "spaced fields": POND.replaceAll("=", "   = "),
    "comments": `# mine\n; start\n${POND.replaceAll("\n", " ; a note\n")}`,
    "other keys": `speed=3\n${POND}`,
    "fields last": `${levelText(ROWS)}name=Pond`,
    "other floor": levelText(
      ROWS.map((row) => row.replace(" ", ";").replace(" ", "·")),
      "name=Pond\n",
    ),
    "no-break spaces": POND.replaceAll(" ", "\u00a0"),
  };
  for (const [name, text] of Object.entries(variants)) assert.equal(idOf(text), idOf(POND), name);
  assert.match(idOf(POND.replace("Pond", "池 Пруд")), /^池 Пруд #[\da-f]{6}$/);
});

Deno.test("a broken level is refused, with the line", () => {
  const lines = POND.split("\n");
  const withLine = (number, text) => lines.with(number - 1, text).join("\n");
  const cases = [
    [withLine(3, ""), /line 4: there is no line "start"/],
    [withLine(10, ""), /line 9: there is no line "end"/],
    [POND.replaceAll("@", " "), /line 3: the rows up to line 10 have no start/],
    [withLine(7, "#       #"), /line 7: the rows are ragged: this one is 9 wide, not 10/],
    [withLine(4, "###########"), /line 4: the rows are ragged/],
    [withLine(7, "#\t#"), /line 7: .* write spaces for its tabs/],
    [withLine(9, "#### #####"), /line 9: found " " in the outer ring/],
    [POND + POND, /line 13: found a second "start"/],
    ["start\n###\nend\n", /line 3: found 1 row/],
    ["\n", /line 1: the file is empty/],
    [levelText(["@".padEnd(201)]), /line 2: the board is 201 wide, over the limit of 200x200/],
    [levelText(new Array(201).fill("@ ")), /line 204: the board is 201 high/],
    [levelText(["@# "]), /line 3: this start has no floor/],
    [POND, /line 3: the rows up to line 10 have 2 starts \(@\), too few for 3 snakes/, 3],
    [levelText(["@  ", "###", "@  "]), /line 5: this start is walled off from the first/, 2],
    ["moonlight", /moonlight: .* 1 start \(@\), too few for 2 snakes/, 2],
    ["gardn", /did you mean "garden"\?/],
    ["xylophone", /expected none, .*garden.* or /],
    ["levels/pond.nsnake", /no file is read here/],
  ];
  for (const [level, cause, seats = 1] of cases) {
    assert.throws(() => newGame("snake", { seats, options: { level } }), cause);
  }
  const largest = levelText(new Array(200).fill("@".padEnd(200)));
  assert.equal(newGame("snake", { options: { level: largest } }).view(0).height, 200);
});

Deno.test("each level, edge rule and tail rule has a ranking table of its own", () => {
  assert.equal(tableOf({}), "40x40, speed 3");
  assert.equal(tableOf({ edges: "wrap" }), "40x40, wrap, speed 3");
  assert.equal(tableOf({ level: "GARDEN", tail: "solid" }), "Garden, solid tail, speed 3");
  assert.equal(tableOf({ level: POND, size: "6x6" }), "Pond #0f32af, speed 3");
  assert.equal(tableOf({ level: "garden", apples: "anywhere" }), null);
  assert.equal(idOf(POND, "elsewhere/copy.txt"), idOf(POND));
  assert.notEqual(idOf(POND.replace("@  ##", "@ ###")), idOf(POND));
  assert.match(idOf(levelText(ROWS), "my/Lake.nsnake"), /^Lake #/);
  assert.match(idOf(POND.replace("Pond", `\x1b${"x".repeat(999)}`)), /^x{24} #/);
});

Deno.test("each bundled level fits 80x24, has no dead end, and gives its snakes a fair start", () => {
  assert.ok(LEVEL_NAMES.length >= 12);
  for (const name of LEVEL_NAMES) {
    const level = levelIn(name);
    const { width, height, rows, starts } = level;
    assert.ok(level.name.toLowerCase() === name && level.comment !== "", name);
    assert.ok(width >= 40 && width <= 78 && height === 40, name);
    assert.deepEqual(reachableRows(level, false), rows, name);
    for (const { x, y } of starts) assert.equal(rows[y].slice(x, x + 8), "........", name);
    const view = newGame("snake", { seats: starts.length, options: { level: name } }).view(0);
    const isDeadEnd = (mark, x, y) => mark === "." && neighbours(view, { x, y }).length < 2;
    assert.ok(!rows.some((row, y) => [...row].some((mark, x) => isDeadEnd(mark, x, y))), name);
    if (starts.length === 1) continue;
    // The two seats of a duel are each other's mirror image.
    const [one, other] = starts;
    const isSideBySide = one.y === other.y;
    const mirrored = isSideBySide
      ? rows.map((row) => [...row].reverse().join(""))
      : rows.toReversed();
    assert.deepEqual(mirrored, rows, name);
    assert.ok(isSideBySide ? one.x + other.x === width - 1 : one.y + other.y === height - 1, name);
  }
});

Deno.test("a level is found by its path, in levels/ or by the config, and its replay outlives it", async () => {
  using folder = scratch({ "my pond.txt": POND, "data/levels/Lake.nsnake": POND });
  const byPath = await botcade(folder, ...RUN, "--set", "level=my pond.txt", "--record", "kept");
  const [{ replay, ...played }] = byPath.json();
  assert.ok(played.scores[0] > 0, byPath.err);
  assert.deepEqual((await botcade(folder, ...RUN, "--set", "level=lake")).json(), [played]);
  folder.write("data/config.json", '{"snake": {"options": {"level": "Lake.nsnake"}}}');
  const byConfig = await botcade(folder, ...RUN);
  assert.deepEqual(byConfig.json(), [played]);
  assert.equal(byConfig.err.trim(), "Playing with level=Lake.nsnake from config.json.");
  Deno.removeSync(join(folder.path, "my pond.txt"));
  const [{ options, steps }] = (await botcade(folder, "inspect", replay, "--json")).json();
  assert.deepEqual([options.level, steps], ["my pond.txt", played.steps]);
  const missing = await botcade(folder, ...RUN, "--set", "level=my pond.txt");
  assert.equal(missing.code, 2);
  assert.match(missing.err, /there is no level or file called "my pond.txt"/);
});

Deno.test("inspect checks a level, whatever its file is called", async () => {
  using folder = scratch({
    "pond.txt": POND.replace(" @      ", "       @"),
    "cut.nsnake": POND.replace("end", ""),
  });
  const [{ fingerprint: _, ...facts }] = (await botcade(folder, "inspect", "pond.txt", "--json"))
    .json();
  assert.deepEqual(facts, {
    kind: "level",
    game: "snake",
    name: "Pond",
    author: "Ann",
    width: 8,
    height: 4,
    starts: 2,
    floor: 30,
    walls: 2,
    warnings: ["line 8: a start heads right, straight into a wall"],
  });
  const { code, err } = await botcade(folder, "inspect", "cut.nsnake");
  assert.equal(code, 1);
  assert.match(err, /cut.nsnake: line 9: there is no line "end"/);
});
