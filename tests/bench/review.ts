/** How soon a review shows its worst moment, and whether reviews delay the games beside them. */

import { DuelSearcher } from "../../bots/battlesnake/_champion/duel/searcher.ts";
import greedy from "../../bots/greedy.ts";
import { Pace } from "../../src/app/play/pace.ts";
import { playSeries } from "../../src/app/play/series.ts";
import { showPastGames } from "../../src/app/replay/past_games.ts";
import { formatReplay } from "../../src/formats/replay.ts";
import { keepPastGame } from "../../src/store/past_games.ts";
import { record, reviewer } from "../review/support.ts";
import { TestArcade } from "../support/arcade.ts";
import { botcade, scratch, sleep } from "../support/program.ts";
import { KEYS, Window } from "../support/window.ts";
import { median, report } from "./report.ts";

const RUNS = 3;
const SERVER = { players: 4, reviewers: 8, ms: 10_000, onTimeMs: 10 };

/** The first game that `play` makes, seed by seed, with at least so many steps. */
function gameOfLength(steps, play) {
  for (let seed = 0;; seed++) {
    const recording = play(seed);
    if (recording.result.steps >= steps) return recording;
  }
}

const duel = gameOfLength(300, (seed) => {
  const players = [];
  const move = (view, seat) => (players[seat] ??= new DuelSearcher(view, 2000)).choose(view);
  return record("battlesnake", ["bot", "bot"], move, { seed });
});
const alone = gameOfLength(
  5000,
  (seed) => record("snake", ["bot"], (view) => greedy.move(view), { seed }),
);

using folder = scratch();

/** Times the real program in a terminal, from its start. */
async function timeScreen(name, recording, limitMs) {
  const path = folder.write("game.json", formatReplay(recording, "2026-03-14T12:00:00.000Z"));
  const seat = recording.result.ranks.indexOf(recording.seats.length - 1);
  using judge = reviewer(folder);
  const began = performance.now();
  const [worst] = (await judge.review(recording, seat)).moments;
  const wholeMs = performance.now() - began;
  const times = { opens: [], worst: [], key: [] };
  for (let run = 0; run < RUNS; run++) {
    const began = performance.now();
    await using term = new Window(folder, ["review", path]);
    await term.see("Esc back");
    times.opens.push(performance.now() - began);
    await term.see(`${worst.step} of`);
    times.worst.push(performance.now() - began);
    const pressed = performance.now();
    term.type(KEYS.left);
    await term.see(`${worst.step - 1} of`);
    times.key.push(performance.now() - pressed);
  }
  const [opens, shown, key] = Object.values(times).map((values) => Math.round(median(values)));
  const title = `${name}, ${recording.result.steps} steps`;
  report(`${title}: it opens`, `${opens} ms`, "within 1,000 ms", opens <= 1000);
  report(`${title}: the worst moment`, `${shown} ms`, `within ${limitMs} ms`, shown <= limitMs);
  report(`${title}: a key meanwhile`, `${key} ms`, "within 100 ms", key <= 100);
  report(`${title}: the whole review`, `${Math.round(wholeMs)} ms`, "no target", true);
}

await timeScreen("Battlesnake duel", duel, 3000);
await timeScreen("Snake", alone, 2000);

/** Returns how late each step of some games of Snake was, while others review on the same thread. */
async function latenessWith(reviewers) {
  const lateMs = [];
  const { stepped } = Pace.prototype;
  Pace.prototype.stepped = function (intervalMs, time) {
    lateMs.push(time - this.dueAt(intervalMs));
    stepped.call(this, intervalMs, time);
  };
  await using cabinets = new AsyncDisposableStack();
  const launch = { dataFolder: folder.data, moveMs: 1000 };
  const open = async (visit) =>
    cabinets.use(
      await TestArcade.open(folder.data, (arcade) => visit(Object.assign(arcade, { launch }))),
    );
  const { game } = alone;
  const seats = [{ kind: "person", name: "ANN" }];
  const setup = { game, seats, settings: { ...game.options.initial, edges: "wrap" } };
  for (let index = 0; index < SERVER.players; index++) {
    await (await open((arcade) => playSeries(arcade, setup, () => {}))).press("up");
    await sleep(100 / SERVER.players);
  }
  const lists = [];
  for (let index = 0; index < reviewers; index++) {
    const { game } = index % 2 === 0 ? duel : alone;
    lists.push(await open((arcade) => showPastGames(arcade, game, () => {})));
  }
  await sleep(1500);
  lateMs.length = 0;
  for (let index = 0; index < SERVER.reviewers; index++) {
    await lists[index]?.press("1");
    await sleep(SERVER.ms / SERVER.reviewers);
  }
  Pace.prototype.stepped = stepped;
  return lateMs;
}

for (const recording of [duel, alone]) await keepPastGame(folder.data, recording, true);
for (const reviewers of [0, SERVER.reviewers]) {
  const lateMs = await latenessWith(reviewers);
  const onTime = lateMs.filter((ms) => ms <= SERVER.onTimeMs).length / lateMs.length;
  report(
    `steps within ${SERVER.onTimeMs} ms, beside ${reviewers} reviews`,
    `${(100 * onTime).toFixed(1)}% (latest ${Math.max(...lateMs).toFixed(0)} ms)`,
    "at least 99%",
    onTime >= 0.99,
  );
}

const slow = folder.write(
  "slow.js",
  `export default { game: "battlesnake", move() {
    for (const end = Date.now() + 50; Date.now() < end;);
    return "up";
  } };`,
);
const path = folder.write("duel.json", formatReplay(duel, "2026-03-14T12:00:00.000Z"));
const began = performance.now();
await botcade(folder, "bot", "ask", slow, path, "--step", "200", "--fresh");
const askMs = Math.round(performance.now() - began);
report(
  "bot ask --fresh at step 200, of a 50 ms bot",
  `${askMs} ms`,
  "within 1,000 ms",
  askMs <= 1000,
);
