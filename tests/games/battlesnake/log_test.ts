import assert from "node:assert/strict";
import { Playback } from "../../../src/engine/playback.ts";
import { parseLog } from "../../../src/formats/log.ts";
import { formatReplay, parseReplay } from "../../../src/formats/replay.ts";
import greedy from "../../../bots/battlesnake/greedy.ts";
import { botcade, ROOT, scratch } from "../../support/program.ts";
import { placed, started } from "./pictures.ts";

/** Plays `state` out, and writes it down as the official tool does. `you` is always `seat`. */
function logOf(state, movesOf, seat = 0) {
  const named = (view) => JSON.stringify(view).replaceAll("seat-", "uuid-");
  const lines = [JSON.stringify(state.view(0).game), named(state.view(seat))];
  while (state.outcome === null) {
    state.step(movesOf(state));
    lines.push(named(state.view(seat)));
  }
  const { winner } = state.outcome;
  const verdict = { winnerId: winner === null ? "" : `seat-${winner}`, isDraw: winner === null };
  return [...lines, named(verdict)];
}

const greedily = (state) =>
  state.scores.map((_, seat) => state.mustAct(seat) ? greedy.move(state.view(seat)) : null);
const duel = () => logOf(started(2, { size: "7x7" }), greedily);

Deno.test("a log of any ruleset plays as the game did, with the logged views, in both directions", () => {
  for (const ruleset of ["standard", "solo", "royale", "wrapped", "wrapped_constrictor"]) {
    const state = started(4, { ruleset, size: "7x7", shrinkEveryNTurns: "5" });
    const lines = logOf(state, greedily);
    const recording = parseLog(lines.join("\n"));
    assert.deepEqual([recording.result.ranks, recording.settings], [
      state.outcome.ranks,
      state.settings,
    ]);
    const playback = new Playback(recording);
    for (const step of [5, playback.length, 2]) {
      playback.seek(step);
      const logged = JSON.parse(lines[1 + step]);
      playback.state.toAct.forEach((seat, index) => {
        assert.deepEqual(playback.state.view(seat), { ...logged, you: logged.board.snakes[index] });
      });
      assert.deepEqual(playback.state.view(0).board, logged.board);
    }
  }
});

Deno.test("a cause of death is named only if the log leaves no other", () => {
  const endOf = (picture, moves, seat) =>
    parseLog(logOf(placed(picture), () => moves, seat).join("\n")).result.end;
  assert.equal(endOf("..... >>B.. .>A.. .....", ["up", "right"], 1), "snake-collision");
  assert.equal(endOf(">>>B. ..>>A .....", ["right", "right"], 1), "unknown");
  assert.equal(endOf(">>>B. ..>>A .....", ["right", "right"], 0), "wall-collision");
  assert.equal(endOf(">>>B. ..>>A .....", ["up", "right"], 0), "head-collision");
});

Deno.test("a log can be written as a replay of ours, as a page needs it", () => {
  const recording = parseLog(duel().join("\n"));
  const again = parseReplay(JSON.parse(formatReplay(recording, "2026-01-01T00:00:00Z")));
  assert.deepEqual(again.result, recording.result);
});

Deno.test("the last release's replay of a log still opens", () => {
  const text = Deno.readTextFileSync(
    `${ROOT}/tests/fixtures/formats/replay-2/battlesnake-log.json`,
  );
  const { steps, ranks, end } = parseReplay(JSON.parse(text)).result;
  assert.deepEqual([steps, ranks, end], [4, [2, 0, 0], "wall-collision"]);
});

Deno.test("line ends and blank lines change nothing, and a broken log is refused by its line", () => {
  const lines = duel();
  const read = (lines, end = "\n") => parseLog(lines.join(end)).result;
  assert.deepEqual(read(["", ...lines, ""], "\r\n\r\n"), read(lines));
  const refused = (lines, reason) => assert.throws(() => read(lines), reason);
  refused(lines.slice(0, 1), /holds no turn/);
  refused(lines.slice(0, 5), /cut off after turn 3/);
  refused([...lines.slice(0, 5), lines[5].slice(0, 99)], /line 6: it is cut off/);
  refused(lines.toSpliced(3, 1), /line 4: found turn 3, expected turn 2/);
  refused(lines.with(2, lines[2].replace('"health":99', '"health":7')), /line 3: turn 1 does not/);
  refused(lines.with(2, lines[2].replace('"width":7', '"width":"7"')), /line 3: board.width/);
  refused(lines.with(-1, '{"winnerId":"nobody"}'), /the winner is "nobody"/);
  refused([...lines, ...lines], /one game's log/);
});

Deno.test("inspect and bot ask read a log", async () => {
  using folder = scratch({ "game.jsonl": `\ufeff${duel().join("\n")}\n` });
  const [inspected, asked] = await Promise.all([
    botcade(folder, "inspect", "game.jsonl", "--json"),
    botcade(folder, "bot", "ask", "greedy", "game.jsonl", "--step", "4", "--move-ms", "20000"),
  ]);
  const [{ kind, game, players }] = inspected.json();
  assert.deepEqual([kind, game, players], ["log", "battlesnake", ["Player 1", "Player 2"]]);
  assert.match(asked.out, /as in the replay/);
});
