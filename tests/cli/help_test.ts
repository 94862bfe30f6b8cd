import assert from "node:assert/strict";
import { split } from "shlex";
import { prepareArguments } from "../../src/cli/arguments.ts";
import { createProgram } from "../../src/cli/program.ts";
import { botcade, scratch } from "../support/program.ts";

const withChildren = (command) => [command, ...command.commands.flatMap(withChildren)];
const namesOf = (command) => command.parent ? [...namesOf(command.parent), command.name()] : [];

function helpOf(command): string {
  let text = "";
  command.configureOutput({ writeOut: (part) => text += part, getOutHelpWidth: () => 80 });
  command.outputHelp();
  return text;
}

Deno.test("every command's help ends with examples of it, and they parse", async () => {
  for (const command of withChildren(await createProgram(() => {}))) {
    const names = namesOf(command);
    const [, lines] = /\nExamples?:\n((?: {2}deno task .*\n)+)$/.exec(helpOf(command)) ?? [];
    assert.ok(lines, `${names} has no example`);
    for (const line of lines.trim().split("\n")) {
      const program = await createProgram(() => {});
      let ran = null;
      for (const leaf of withChildren(program).filter(({ commands }) => commands.length === 0)) {
        leaf.action(() => ran = namesOf(leaf));
      }
      // An example may name a game's file, which is not there to be loaded.
      program._lifeCycleHooks = {};
      await program.parseAsync(prepareArguments(program, split(line).slice(2)), { from: "user" });
      assert.deepEqual(ran?.slice(0, names.length), names, line);
    }
  }
});

Deno.test("help fits 80 columns, and has no long list of flags", async () => {
  for (const command of withChildren(await createProgram(() => {}))) {
    const help = helpOf(command);
    assert.deepEqual(help.split("\n").filter((line) => line.length > 80), []);
    for (const group of help.split("\n\n")) assert.ok(group.split("\n  -").length <= 8, group);
  }
});

Deno.test("help lists the options of the chosen game alone", async () => {
  using folder = scratch({ "cube/mine.ts": "throw new Error('a bot is not run for help');" });
  await botcade(folder, "game", "new", "four");
  const [file] = folder.list(".").filter((name) => name.startsWith("four"));
  for (
    const [line, id] of [
      ["play --help", "snake"],
      ["help arena", "snake"],
      ["play Tic-tac-toe -h", "tictactoe"],
      ["battlesnake --help", "battlesnake"],
      ["league --help --game battleships", "battleships"],
      ["auto --bot cube/mine.ts --help", "cube"],
      ["tune --help mine --vs battlefield/random", "battlefield"],
      ["arena cube/a.ts b=cube/b.ts --game=tictactoe --help", "tictactoe"],
      [`auto --game ${file} --help`, "four"],
    ]
  ) {
    const { code, out, err } = await botcade(folder, ...line.split(" "));
    assert.deepEqual([code, err], [0, ""], line);
    assert.match(out, new RegExp(`^(Options of ${id} |${id} has no options)`, "m"), line);
    assert.equal(out.includes("dualSize="), id === "snake", line);
    assert.equal(out.includes("For another game's options"), id === "snake", line);
    assert.deepEqual(out.split("\n").filter((row) => row.length > 80), [], line);
  }
});
