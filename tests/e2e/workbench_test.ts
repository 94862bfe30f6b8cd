import assert from "node:assert/strict";
import { botcade, scratch } from "../support/program.ts";
import { KEYS, Window, windowTest } from "../support/window.ts";

const talker = (words) =>
  `import { WORDS } from "./words.js";
  export default { game: "snake", move({ step }) { console.log(WORDS, "${words}", step); return "up"; } };`;

windowTest("--watch restarts the same seed at each save, and outlives a broken one", async () => {
  using folder = scratch({ "bot.js": talker("one"), "words.js": `export const WORDS = "take";` });
  await using term = new Window(folder, [
    "auto",
    "--bot",
    "bot.js",
    "--watch",
    "--set",
    "size=6x6",
  ]);
  await term.see(/Seed \d+/);
  const [seed] = /Seed \d+/.exec(term.text);
  folder.write("bot.js", "export default {");
  await term.see("CANNOT START");
  folder.write("bot.js", talker("two"));
  await term.see("take two");
  folder.write("words.js", `export const WORDS = "try";`);
  await term.see("try two");
  await term.see(seed);
});

windowTest(
  "GAME OVER offers the replay, which steps both ways with the log beside it",
  async () => {
    using folder = scratch({ "bot.js": talker("at"), "words.js": `export const WORDS = "now";` });
    await using term = new Window(folder, ["auto", "--bot", "bot.js", "--set", "size=6x8"]);
    await term.pick("REPLAY");
    await term.see("of 5");
    term.type("\x1b[F");
    await term.see(/now at 4[^]*5 of 5/);
    term.type(KEYS.left, KEYS.left, KEYS.left, KEYS.left, KEYS.right);
    await term.see(/now at 2[^]*2 of 5/);
    assert.doesNotMatch(term.text, /now at 3/);
    term.type(" ");
    await term.see("5 of 5");
    term.type(KEYS.escape);
    await term.see("PLAY AGAIN");
    assert.equal(
      (await botcade(folder, "replay", "--verify", "data/replays/last-snake.json")).code,
      0,
    );
  },
);

windowTest("Ctrl-C in the arena prints the table so far", async () => {
  using folder = scratch();
  await using term = new Window(folder, [
    "arena",
    "tictactoe/medium",
    "tictactoe/random",
    "--games",
    "1000000",
  ]);
  await term.see(/\d{2,}\/1000000 games, .* left/);
  term.type("\x03");
  assert.equal(await term.exited(), 130);
  assert.match(
    term.text,
    /tictactoe\/medium +\+\d+[^]*(is|whether tictactoe\/medium is) better than/,
  );
});
