import assert from "node:assert/strict";
import { distinctNames, replayedSeats } from "../../src/formats/names.ts";
import { gameById } from "../../src/games/all.ts";
import { formatReplayPage } from "../../src/web/replay_page.ts";
import { recordingOf } from "../web/samples.ts";

Deno.test("copies get their letter on the board, or else are counted from 1", () => {
  const long = "Maximiliana_Featherstone";
  for (
    const [id, names, expected] of [
      ["snake", "ann,greedy,greedy", "ann,greedy B,greedy C"],
      ["battlesnake", "ann,greedy,greedy", "ann,greedy B,greedy C"],
      ["snake", "greedy,greedy", "greedy 1,greedy 2"],
      ["cube", "ann,greedy,greedy", "ann,greedy 1,greedy 2"],
      ["cube", "greedy 1,greedy,greedy", "greedy 1,greedy 2,greedy 3"],
      ["snake", "greedy B,greedy,greedy", "greedy B,greedy 1,greedy C"],
      ["snake", `${long},${long}`, "Maximiliana_F… 1,Maximiliana_F… 2"],
      ["snake", `${long}_v1,${long}_v2`, "Maximil…stone_v1,Maximil…stone_v2"],
    ]
  ) {
    const distinct = distinctNames(gameById(id), names.split(","));
    assert.equal(distinct.join(), expected);
    assert.deepEqual(distinctNames(gameById(id), distinct), distinct);
  }
});

Deno.test("a replay and its page tell copies apart as the live game does", () => {
  const recording = recordingOf(gameById("tictactoe"), ["greedy", "greedy"]);
  assert.deepEqual(replayedSeats(recording).map(({ name }) => name), ["greedy 1", "greedy 2"]);
  const page = formatReplayPage(recording, { style: { text: "" }, script: { text: "" } });
  assert.match(page, /<h1>greedy 1 vs greedy 2</);
});
