import assert from "node:assert/strict";
import { join } from "node:path";
import { fromPicture } from "botcade/battlesnake";
import { formatReplay } from "../../src/formats/replay.ts";
import { GAMES } from "../../src/games/all.ts";
import { botcade, ROOT, scratch } from "../support/program.ts";
import { lostTicTacToe, record, reviewer, test } from "./support.ts";

const fileOf = (recording) => formatReplay(recording, "2026-03-14T12:00:00.000Z");
const FROZEN = join(ROOT, "tests", "fixtures", "formats");

test("--json gives a line a game, and goes on past a file that is no replay", async () => {
  using folder = scratch({ "games/a.json": fileOf(lostTicTacToe()), "games/b.json": "{}" });
  folder.write("games/notes.txt", "not a game");
  const { code, err, json } = await botcade(folder, "review", "games", "--json");
  const moments = [{ seat: 0, step: 1, played: 1, best: 4, loss: 0.5 }];
  assert.deepEqual(json(), [{ file: join("games", "a.json"), game: "tictactoe", moments }]);
  assert.match(err, /^Left out games.b\.json: it is not a Botcade replay file\n$/);
  assert.equal(code, 1);
});

test("without a terminal a review is printed, and a clean game is called one", async () => {
  using folder = scratch({ "a.json": fileOf(lostTicTacToe()) });
  assert.equal(
    (await botcade(folder, "review", "a.json")).out,
    "ann, in seat 0:\n  step 1  Cell 2 turned a tie into a loss; cell 5 would have kept the tie.\n",
  );
  assert.match(
    (await botcade(folder, "review", "a.json", "--seat", "1")).out,
    /Nothing was thrown/,
  );
  assert.match(
    (await botcade(folder, "review", "a.json", "--seat", "2")).err,
    /there is no seat 2/,
  );
});

test("a bot's losses are counted by their ends, and become positions that hold it to them", async () => {
  using folder = scratch({
    "up.js": `export default { game: "battlesnake", move: () => ({ move: "up", shout: "hi" }) };`,
  });
  const args = ["--vs", "greedy", "--games", "2", "--seed", "1", "--set", "size=7x7"];
  await botcade(folder, "auto", "--bot", "up.js", ...args, "--record", "games", "--json");
  const summary = () => botcade(folder, "review", "games", "--bot", "up", "--save", "kept");
  const { out } = await summary();
  assert.match(out, /up lost 2 of 2 games\.\n\nHow they ended:\n +2 +wall-collision/);
  assert.match(out, /Going up hit the wall; \w+ kept a \d+% chance/);
  const [first] = folder.list("kept");
  const edited = folder.read(`kept/${first}`).replace("Going up", "Mine:");
  folder.write(`kept/${first}`, edited);
  await summary();
  assert.deepEqual([folder.list("kept").length, folder.read(`kept/${first}`)], [2, edited]);

  const failed = await botcade(folder, "bot", "test", "up.js", "kept");
  assert.match(failed.out, /^FAIL .*which is bad\n +Mine:[^]*passes 0 of 2/);
  const passed = await botcade(folder, "bot", "test", "champion", "kept", "--move-ms", "20000");
  assert.deepEqual([failed.code, passed.code], [1, 0], passed.out);
  assert.match((await botcade(folder, "review", "games", "--bot", "x")).err, /try up or greedy/);
});

test("a bot that meets itself has its losses counted by seat, and a moment names its seat", async () => {
  const game = lostTicTacToe();
  const seats = game.seats.map((seat) => ({ ...seat, name: "ann" }));
  using folder = scratch({ "a.json": fileOf({ ...game, seats }) });
  const { out } = await botcade(folder, "review", "a.json", "--bot", "ann");
  assert.match(out, /^ann held 2 seats in 1 game, and lost in 1 of those seats\.\n/);
  assert.match(out, /a\.json, seat 0, step 1\n/);
});

test("--with asks a bot's own judge, which gets its memory and only its seat's views", async () => {
  const judge = (body) =>
    `export default { game: "tictactoe", start: (_, { seat }) => seat, move() { throw 1; },
      judge(view, seat) { if (view.seat !== seat) throw 2; ${body} } };`;
  using folder = scratch({
    "a.json": fileOf(lostTicTacToe()),
    "late.js": judge(`return view.board.flatMap((mark, action) =>
      mark === null ? { action, value: action / 8 } : []);`),
    "wide.js": judge("return [{ action: 1, value: 7 }];"),
    "taken.js": judge("return [{ action: 0, value: 1 }, { action: 3, value: 0 }];"),
  });
  const review = (bot) =>
    botcade(folder, "review", "a.json", "--json", "--seat", "0", "--with", bot);
  assert.deepEqual((await review("late.js")).json()[0].moments, [
    { seat: 0, step: 1, played: 1, best: 8, loss: 0.875 },
    { seat: 0, step: 5, played: 3, best: 7, loss: 0.5 },
  ]);
  assert.match((await review("wide.js")).err, /at step 5: judge\(\) gave \{"action":1,"value":7\}/);
  assert.match((await review("taken.js")).err, /\(illegal\) at step 5: That cell is taken/);
  assert.match((await review("medium")).err, /medium has no judge\(view, memory\)/);
});

test("a person who presses nothing goes straight on, and that is the move that is judged", async () => {
  using folder = scratch();
  using judge = reviewer(folder);
  const recording = record("snake", ["person"], () => null, { settings: { size: "10x10" } });
  const { moments: [moment, ...others], values, progress } = await judge.review(recording);
  assert.deepEqual([others, values.length, progress], [[], recording.result.steps, 1]);
  assert.deepEqual([moment.step, moment.played, moment.loss], [values[0][0], "up", 1]);
  assert.equal(moment.sentence, "Going up hit the wall; right had a way out.");
});

test("every game's saved view can be inspected, and gets the answer that --fresh gets", async () => {
  using folder = scratch();
  for (const { id } of GAMES) {
    const replay = join(FROZEN, "replay-1", `${id}.json`);
    const view = await botcade(folder, "replay", replay, "--step", "2", "--view");
    folder.write("view.json", view.out);
    const [{ kind, game }] = (await botcade(folder, "inspect", "view.json", "--json")).json();
    assert.deepEqual([kind, game], ["view", id]);
    const actionFor = async (...args) => {
      const bot = id === "snake" ? "greedy" : id === "tictactoe" ? "perfect" : "champion";
      const asked = await botcade(
        folder,
        "bot",
        "ask",
        bot,
        ...args,
        "--json",
        "--move-ms",
        "20000",
      );
      assert.equal(asked.code, 0, asked.err);
      return asked.json()[0].action;
    };
    const action = await actionFor("view.json");
    // The other games' bots draw lots, and a view has no seed.
    if (id.endsWith("snake")) {
      assert.equal(action, await actionFor(replay, "--step", "2", "--fresh"));
    }
    assert.match((await botcade(folder, "replay", "view.json")).err, /open it with bot ask/);
  }
});

test("--fresh shows a bot one view, where bot ask would show it all the earlier ones", async () => {
  const source = `let count = 0; export default { game: "tictactoe",
    move({ board }) { console.log(++count); return board.indexOf(null); } };`;
  using folder = scratch({ "a.json": fileOf(lostTicTacToe()), "count.js": source });
  const logOf = async (...flags) =>
    (await botcade(folder, "bot", "ask", "count.js", "a.json", "--step", "5", "--json", ...flags))
      .json()[0].log;
  assert.deepEqual([await logOf(), await logOf("--fresh")], [["3"], ["1"]]);
});

test("positions open as people write them, and a wrong one names its field", async () => {
  using folder = scratch();
  const view = fromPicture("A . .\n^ . .\n^ . *");
  const inspect = (document) => {
    folder.write("p.json", typeof document === "string" ? document : JSON.stringify(document));
    return botcade(folder, "inspect", "p.json", "--json");
  };
  const typed = `// mine\r\n{ "good": ["right",], "view": ${JSON.stringify(view)} }`;
  for (
    const document of [typed, { ...view, good: ["right"] }, { view, good: [{ move: "right" }] }]
  ) {
    const { json, err } = await inspect(document);
    assert.deepEqual([err, json()[0].kind, json()[0].good], ["", "position", ["right"]]);
  }
  assert.match(
    (await botcade(folder, "bot", "ask", "greedy", "p.json")).out,
    /"right", which passes/,
  );
  for (
    const [document, message] of [
      [{ view, bad: ["north"] }, /p\.json: bad: expected "up"/],
      [{ view, bad: "up" }, /bad: expected a list/],
      [{ view, god: ["up"] }, /unknown key "god"; did you mean "good"/],
      [{ view, good: ["up"], bad: ["up"] }, /"up" is both good and bad/],
      [{ view: { ...view, you: 3 } }, /view: you: found 3/],
      [
        { game: "tictactoe", view: { seat: 0, board: "x", first: 0 } },
        /board: found "x", expected a/,
      ],
      [{ format: "botcade-position", version: 2, view }, /from a newer Botcade/],
    ]
  ) assert.match((await inspect(document)).err, message);
  await inspect(view);
  assert.match(
    (await botcade(folder, "bot", "test", "greedy", "p.json")).err,
    /no "good" or "bad"/,
  );
});

test("a version 1 position opens whole", async () => {
  using folder = scratch();
  const { json } = await botcade(
    folder,
    "bot",
    "test",
    "perfect",
    join(FROZEN, "position-1"),
    "--json",
  );
  assert.deepEqual(json().map(({ action, passed }) => [action, passed]), [[4, true]]);
});
