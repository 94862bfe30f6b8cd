import assert from "node:assert/strict";
import { MIN_SIZE, Stage } from "../../src/app/shell/stage.ts";
import { keyOf, typed } from "../../src/tui/input.ts";
import { until } from "../support/program.ts";
import { key, LOOKS } from "../support/screens.ts";

function stageWith(look) {
  const terminal = {
    output: "",
    size: () => MIN_SIZE,
    write: (text) => void (terminal.output += text),
    listen: (listener) => terminal.send = listener,
  };
  return { terminal, stage: new Stage(terminal, { ...LOOKS.colour, ...look }) };
}

Deno.test("the bell rings only when it is on", () => {
  for (const [bell, output] of [[false, ""], [true, "\x07"]]) {
    const { terminal, stage } = stageWith({ bell });
    stage.ring();
    assert.equal(terminal.output, output);
  }
});

Deno.test("copied text reaches the terminal as base64 of its UTF-8", () => {
  const { terminal, stage } = stageWith({});
  stage.copy("é\x07");
  assert.equal(terminal.output, "\x1b]52;c;w6kH\x07");
});

Deno.test("on a Hebrew layout ' commands as W, and still types itself", async () => {
  const { terminal, stage } = stageWith({});
  [..."ש'"].map(key).forEach(terminal.send);
  await stage.input(() => []);
  const input = await stage.input(() => []);
  assert.deepEqual([keyOf(input), typed(input)], ["w", "'"]);
});

Deno.test("screens end from the outermost condition that fails, and clean up on the way", async () => {
  const { terminal, stage } = stageWith({});
  const ended = [];
  let holds = true;
  const screen = () => stage.input(() => []).finally(() => ended.push("screen"));
  const running = stage.run(async () => {
    ended.push(await stage.showWhile(() => holds, screen));
    ended.push(await stage.showWhile(() => stage.closedBy === null, screen));
  });
  holds = false;
  stage.wake();
  await until(() => ended.length === 2, () => "the first screen to end");
  terminal.send(key("ctrl-c"));
  await running;
  assert.deepEqual([ended, stage.closedBy], [["screen", undefined, "screen"], "left"]);
});
