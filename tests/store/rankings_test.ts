import assert from "node:assert/strict";
import stringWidth from "string-width";
import { placeOf, scoreLines, tablesOf } from "../../src/formats/ranking.ts";
import { gameById } from "../../src/games/all.ts";
import { addScore, readScores } from "../../src/store/rankings.ts";
import { ROOT, scratch } from "../support/program.ts";
import { scoreOf } from "../support/saved.ts";

const snake = gameById("snake");

Deno.test("twenty processes adding to one ranking lose nothing", async () => {
  using folder = scratch();
  const script = `
    import { gameById } from "./src/games/all.ts";
    import { addScore } from "./src/store/rankings.ts";
    const [data, first] = Deno.args;
    for (let i = 0; i < 5; i++) {
      await addScore(data, gameById("snake"), { ...${
    JSON.stringify(scoreOf("ANN", 0))
  }, score: +first + i });
    }`;
  await Promise.all(Array.from({ length: 20 }, async (_, writer) => {
    const args = ["eval", script, folder.data, `${writer * 5}`];
    const { stderr, code } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output();
    assert.equal(code, 0, new TextDecoder().decode(stderr));
  }));
  assert.deepEqual(
    (readScores(folder.data, snake)).map(({ score }) => score),
    Array.from({ length: 100 }, (_, place) => 99 - place),
  );
});

Deno.test("a damaged ranking is reported and not overwritten", async () => {
  const start = '{"format":"botcade-ranking","version":';
  const causes: [string, RegExp][] = [
    ["", /snake\.json: the file is empty/],
    [`${start}1,"scores":[`, /cut off/],
    [`${start}9}`, /newer Botcade/],
    [`${start}1,"game":"snake","scores":[{}]}`, /scores/],
    [`${start}1,"game":"cube","scores":[]}`, /not the ranking of snake/],
  ];
  for (const [text, cause] of causes) {
    using folder = scratch({ "data/rankings/snake.json": text });
    await assert.rejects(addScore(folder.data, snake, scoreOf("ANN", 1)), cause);
    assert.equal(folder.read("data/rankings/snake.json"), text);
  }
});

Deno.test("each table shows its best ten, and the older of two equals first", async () => {
  using folder = scratch();
  const scores = [..."ABCDEFGHIJK"].map((name) => scoreOf(name, name === "K" ? 9 : 5));
  for (const score of [...scores, scoreOf("Z", 99, "other")]) {
    await addScore(folder.data, snake, score);
  }
  const read = readScores(folder.data, snake);
  const names = tablesOf(snake, read).map(([, rows]) => rows.map(({ name }) => name).join(""));
  assert.deepEqual(names, ["KABCDEFGHI", "Z"]);
  assert.deepEqual([5, 9, 10].map((points) => placeOf(read, scores[0].table, points)), [12, 2, 1]);
});

Deno.test("a five-digit score and names in other scripts stay aligned", () => {
  const names = ["山田太郎", "Zoe\u0308", "Иван", "🐍", "蛇".repeat(20), "\x1b[2J"];
  const rows = names.map((name, index) => scoreOf(name, index === 0 ? 39997 : 7));
  const [heading, ...lines] = scoreLines(rows);
  const scoreEnds = lines.map((line) => stringWidth(line.replace(/ +[\d-]{10}$/, "")));
  assert.deepEqual(scoreEnds, names.map(() => heading.indexOf("SCORE") + 5));
  assert.doesNotMatch(lines.join(""), /\p{Cc}/u);
});
