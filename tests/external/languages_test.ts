/** Bots in Python, Java, C++ and Rust, which are built and played in the sandbox. */

import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { findOnPath } from "../../src/bots/project/toolchain.ts";
import { GAMES } from "../../src/games/all.ts";
import { auto } from "../support/bots.ts";
import { botcade, RUN_MAIN, scratch, spawnBotcade, until } from "../support/program.ts";
import { pythonBot, withPath } from "../support/projects.ts";

/** Each takes the first legal action at its even turns, and the last at its odd ones. */
const CLASS = {
  "class/ada.ts": `export default {
  game: "tictactoe",
  start: () => ({ turn: 0 }),
  move: ({ board }, memory) =>
    board.flatMap((mark, cell) => mark === null ? [cell] : []).at(-(memory.turn++ % 2)),
};`,
  "class/Bo Ødegård (late)/bot.py": pythonBot(
    `answer = message["actions"][ENDS[turn % 2]]`,
    `from helper import read_book\nENDS = read_book()`,
  ),
  "class/Bo Ødegård (late)/helper.py": `def read_book(): return eval(open("book.txt").read())\n`,
  "class/Bo Ødegård (late)/book.txt": "[0, -1]",
  "class/cy.java": `import java.util.*;
public class Homework {
  public static void main(String[] args) {
    int turn = 0;
    for (Scanner in = new Scanner(System.in); in.hasNextLine();) {
      String line = in.nextLine();
      if (line.contains("\\"type\\":\\"start\\"")) { turn = 0; System.out.println(); }
      if (!line.contains("\\"type\\":\\"move\\"")) continue;
      String[] actions = line.split("\\"actions\\":\\\\[")[1].split("]")[0].split(",");
      System.out.println(actions[turn++ % 2 == 0 ? 0 : actions.length - 1]);
    }
  }
}`,
  "class/di.cpp": `#include <iostream>
#include <string>
int main() {
  int turn = 0;
  for (std::string line; std::getline(std::cin, line);) {
    if (line.find("\\"type\\":\\"start\\"") != line.npos) { turn = 0; std::cout << std::endl; }
    auto at = line.find("\\"actions\\":[");
    if (at != line.npos) std::cout << line[turn++ % 2 ? line.find(']', at) - 1 : at + 11] << std::endl;
  }
}`,
  "class/ed/bot.json": `{"build": "cargo build --release", "run": "target/release/ed"}`,
  "class/ed/Cargo.toml": `[package]\nname = "ed"\nversion = "0.1.0"\nedition = "2021"\n`,
  "class/ed/src/main.rs": `fn main() {
  let mut turn = 0;
  for line in std::io::stdin().lines().map(Result::unwrap) {
    if line.contains("\\"type\\":\\"start\\"") { turn = 0; println!(); }
    if let Some((_, rest)) = line.split_once("\\"actions\\":[") {
      let actions: Vec<_> = rest.split(']').next().unwrap().split(',').collect();
      println!("{}", actions[if turn % 2 == 0 { 0 } else { actions.len() - 1 }]);
      turn += 1;
    }
  }
}`,
};
const ENTRIES = ["ada.ts", "Bo Ødegård (late)", "cy.java", "di.cpp", "ed"].map((name) =>
  `class/${name}`
);
const TIMES = ["--move-ms", "20000", "--start-ms", "60000"];
const CONTEST = ["arena", "class", "--json", "--seed", "0", "--games", "2", ...TIMES];

Deno.test("a class in five languages plays from one command", async (t) => {
  using folder = scratch(CLASS);
  const contest = async () => {
    const { code, err, json } = await botcade(folder, ...CONTEST, "--results", "r.jsonl");
    assert.equal(code, 0, err);
    return { games: json().slice(0, -1), table: json().at(-1) };
  };

  await t.step("every pair meets, without a fault", async () => {
    const { games, table } = await contest();
    assert.deepEqual([games.length, table.refused], [20, undefined]);
    assert.deepEqual(new Set(games.flatMap(({ bots }) => bots)), new Set(ENTRIES));
    assert.ok(games.every(({ fault }) => !fault));
  });

  await t.step("one strategy plays the same games in each", async () => {
    const played = [];
    for (const entry of ENTRIES) {
      const run = await auto(
        folder,
        entry,
        "--vs",
        "tictactoe/random",
        "--games",
        "12",
        ...TIMES.slice(2),
      );
      played.push(run.json().map(({ bots, ...result }) => [bots.indexOf(entry), result]));
    }
    assert.ok(new Set(played[0].map((game) => JSON.stringify(game[1].steps))).size > 1);
    for (const games of played) assert.deepEqual(games, played[0]);
  });

  await t.step("nothing is built or played twice", async () => {
    assert.deepEqual([(await contest()).games, folder.list("data/builds").length], [[], 4]);
  });

  await t.step("a change to any file replays that entry's games, and no others", async () => {
    for (const file of ["class/Bo Ødegård (late)/book.txt", "class/ed/Cargo.toml"]) {
      folder.write(file, `${CLASS[file]}\n`);
      const { games } = await contest();
      assert.equal(games.length, 8);
      assert.ok(games.every(({ bots }) => bots.includes(dirname(file))));
    }
  });

  await t.step(
    "a compiler's error has its file and line, and refuses that entry alone",
    async () => {
      const mistakes = { "class/cy.java": 4, "class/di.cpp": 4, "class/ed/src/main.rs": 2 };
      for (const file in mistakes) {
        folder.write(
          file,
          CLASS[file].replace("turn = 0", "turn = zero"),
        );
      }
      const { json } = await botcade(folder, ...CONTEST);
      const { refused } = json().at(-1);
      assert.equal(json().length, 3);
      assert.deepEqual(refused.map(({ bot }) => bot), ENTRIES.slice(2));
      Object.entries(mistakes).forEach(([file, line], index) => {
        assert.ok(refused[index].reason.includes(`${file}:${line}:`), refused[index].reason);
      });
    },
  );
});

Deno.test("a change in mid-run changes nothing", async () => {
  // Each seating starts the bot anew, and so reads the book anew.
  const bot = pythonBot(
    `time.sleep(0.02); answer = message["actions"][int(open("book.txt").read())]`,
  );
  using folder = scratch({ "class/a/bot.py": bot, "class/a/book.txt": "0" });
  const args = [...CONTEST, "tictactoe/random", "tictactoe/medium", "--jobs", "1"];
  const unchanged = await spawnBotcade(folder, ...args);
  const run = spawnBotcade(folder, ...args, "--results", "r.jsonl");
  await until(() => folder.list(".").includes("r.jsonl"), () => "the results file");
  folder.write("class/a/book.txt", "spoilt");
  folder.write("class/a/bot.py", "spoilt");
  const games = ({ json }) => json().slice(0, -1);
  assert.deepEqual(games(await run), games(unchanged));
  assert.equal(games(unchanged).length, 6);
});

for (const language of ["python", "java", "cpp"]) {
  Deno.test(`the ${language} starter plays every game`, async () => {
    using folder = scratch();
    for (const { id } of GAMES) {
      await botcade(folder, "bot", "new", "mine", "--game", id, "--language", language);
      const { code, out, err } = await botcade(
        folder,
        "bot",
        "check",
        `${id}/mine`,
        "--games",
        "2",
        ...TIMES,
      );
      assert.equal(code, 0, `${id}: ${out}${err}`);
    }
  });
}

Deno.test("a Python bot answers bot ask and bot serve", async () => {
  using folder = scratch();
  await botcade(folder, "bot", "new", "mine", "--game", "battlesnake", "--language", "python");
  const server = new Deno.Command(Deno.execPath(), {
    args: [...RUN_MAIN, "bot", "serve", "battlesnake/mine", "--port", "0"],
    cwd: folder.path,
    env: { BOTCADE_SAVES: folder.data },
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  let said = "";
  const listening = [server.stdout, server.stderr].map(async (stream) => {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) said += text;
  });
  try {
    await until(() => /http:\/\/\S+:\d+/.test(said), () => said);
    const [url] = /http:\/\/\S+:\d+/.exec(said);
    const run = await auto(folder, url, "--vs", "battlesnake/random", "--record", "out");
    assert.equal(run.json()[0].fault, undefined, run.err);
  } finally {
    server.kill();
    await Promise.all([server.status, ...listening]);
  }
  const replay = join("out", folder.list("out")[0]);
  const asked = await botcade(
    folder,
    "bot",
    "ask",
    "battlesnake/mine",
    replay,
    "--step",
    "1",
    "--json",
  );
  assert.match(asked.json()[0].action, /^(up|down|left|right)$/, asked.err);
});

Deno.test("a missing compiler is named", async () => {
  using folder = scratch({ "class/cy.java": CLASS["class/cy.java"] });
  const { err } = await withPath(folder, ["bwrap"], "auto", "--bot", "class/cy.java");
  assert.match(err, /it needs javac, which is not installed/);
});

Deno.test("the Python of a venv plays, with its packages", async () => {
  using folder = scratch({
    "bot.py": pythonBot(`answer = message["actions"][chooser.FIRST]`, "import chooser"),
  });
  const venv = join(folder.path, ".venv");
  new Deno.Command(findOnPath("python3"), { args: ["-m", "venv", "--without-pip", venv] })
    .outputSync();
  folder.write(`.venv/lib/${folder.list(".venv/lib")[0]}/site-packages/chooser.py`, "FIRST = 0");
  const duel = ["auto", "--bot", "bot.py", "--vs", "tictactoe/random", "--json", ...TIMES];
  const { json, err } = await withPath(folder, ["bwrap", join(venv, "bin")], ...duel);
  assert.equal(json()[0].fault, undefined, err);
});

Deno.test("without a sandbox, a named bot runs after a warning, and a folder's are refused", async () => {
  const bot = pythonBot(`answer = message["actions"][0]`);
  using folder = scratch({
    "class/a.py": bot,
    "class/b.py": `${bot}#`,
    "class/c.ts": CLASS["class/ada.ts"],
  });
  const python = new Deno.Command("python3", { args: ["-c", "import sys; print(sys.executable)"] });
  const executable = new TextDecoder().decode(python.outputSync().stdout).trim();
  folder.write("path/.keep", "");
  Deno.symlinkSync(executable, join(folder.path, "path", "python3"));
  const run = (...args) => withPath(folder, [], ...args);

  const named = await run(
    "auto",
    "--bot",
    "class/a.py",
    "--vs",
    "tictactoe/random",
    "--json",
    ...TIMES,
  );
  assert.equal(named.json()[0].fault, undefined);
  assert.equal(
    named.err.match(/bwrap is not installed; install the package bubblewrap/g).length,
    1,
  );

  const refusals = async (...flags) =>
    (await run(...CONTEST, "tictactoe/random", ...flags)).json().at(-1).refused;
  const refused = await refusals();
  assert.deepEqual(refused.map(({ bot }) => bot), ["class/a.py", "class/b.py"]);
  assert.match(refused[0].reason, /no sandbox.*install the package bubblewrap.*--unsandboxed/);
  assert.deepEqual(await refusals("--unsandboxed"), undefined);
});
