import assert from "node:assert/strict";
import { split } from "shlex";
import { prepareArguments } from "../../src/cli/arguments.ts";
import { createProgram } from "../../src/cli/program.ts";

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
