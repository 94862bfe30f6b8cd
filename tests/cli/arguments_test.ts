import assert from "node:assert/strict";
import { findBot } from "../../src/bots/catalog.ts";
import { prepareArguments } from "../../src/cli/arguments.ts";
import { createProgram } from "../../src/cli/program.ts";
import { botcade, scratch } from "../support/program.ts";

const program = await createProgram(() => {});
const prepared = (line: string) => prepareArguments(program, line.split(" ")).join(" ");

/** Each flag that takes a value, after the words that name its command. */
function valueFlags(command, names = []) {
  return [
    ...command.options.filter(({ required }) => required).map(({ long }) => [names, long]),
    ...command.commands.flatMap((child) => valueFlags(child, [...names, child.name()])),
  ];
}

Deno.test("every flag of every command refuses a missing or empty value", () => {
  assert.ok(valueFlags(program).length > 30);
  for (const [names, flag] of valueFlags(program)) {
    const after = [[], [""], [" "], ["--json"], ["-h"], ["--"]];
    for (const args of [[`${flag}=`], ...after.map((rest) => [flag, ...rest])]) {
      const message = new RegExp(`^${flag} needs a value`);
      assert.throws(() => prepareArguments(program, [...names, ...args]), { message });
    }
  }
});

Deno.test("--record --json is wrong usage, and makes no folder", async () => {
  using folder = scratch();
  const { code, out, err } = await botcade(folder, "auto", "--record", "--json");
  assert.deepEqual([code, out, folder.list(".")], [2, "", []]);
  assert.match(err, /^botcade: --record needs a value.*"--json"; write --record DIR\n$/);
});

Deno.test("a value or an operand may still start with a dash", () => {
  for (const line of ["auto --record=-out", "auto --seed -1", "inspect -- -odd.json"]) {
    assert.equal(prepared(line), line);
  }
});

Deno.test("a -- after a task's name is dropped", () => {
  for (
    const line of [
      "auto -- --bot greedy",
      "arena -- greedy random --json",
      "arena -- --games=2 greedy random",
      "bot -- check greedy --json",
      "bot check -- --json greedy",
      "replay -- --help",
    ]
  ) assert.equal(prepared(line), line.replace(" -- ", " "));
});

Deno.test("a program's command without its quotes is refused, in any command", () => {
  for (const line of ["auto --bot exec:python3", "arena greedy exec:node", "play --vs=exec:sh"]) {
    assert.throws(() => prepared(`${line} bot.x`), /needs quotes around it: "exec:\w+ bot.x"/);
  }
  assert.equal(prepared("bot ask exec:./bot lost.json"), "bot ask exec:./bot lost.json");
});

Deno.test("an address without its scheme is answered with the URL to write", () => {
  for (const address of ["localhost:8000", "127.0.0.1:8000/snake", "[::1]:80", "localhost"]) {
    const message = `a server is named by its URL, so write http://${address}`;
    assert.throws(() => findBot(address), { message });
  }
});
