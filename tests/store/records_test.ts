import assert from "node:assert/strict";
import { join } from "node:path";
import { againstBot, streakOn, withDailyTry } from "../../src/formats/records.ts";
import { changeRecords, readRecords } from "../../src/store/records.ts";
import { botcade, ROOT, scratch } from "../support/program.ts";

const FROZEN = join(ROOT, "tests/fixtures/formats/records-1");

Deno.test("version 1 records open whole, also in inspect", async () => {
  const path = join(FROZEN, "records.json");
  const { format: _format, version: _version, ...stored } = JSON.parse(Deno.readTextFileSync(path));
  assert.deepEqual(readRecords(FROZEN), stored);
  assert.equal(againstBot(readRecords(FROZEN), "snake", "duelist").losses, 7);
  using folder = scratch();
  assert.deepEqual((await botcade(folder, "inspect", "--json", path)).json(), [
    { kind: "records", games: 19, opponents: 3, dailyRuns: 3, warnings: [] },
  ]);
});

Deno.test("a streak crosses a month's end, and stands until a whole day is missed", () => {
  const days = ["2026-02-26", "2026-02-28", "2026-03-01", "2026-03-02", "2026-03-03"];
  assert.deepEqual(days.map((day) => streakOn(readRecords(FROZEN), "snake", day)), [0, 2, 3, 3, 0]);
});

Deno.test("damaged records are refused with the cause, and left as they are", async () => {
  const text = Deno.readTextFileSync(join(FROZEN, "records.json")).replace("02-28", "02-x");
  using folder = scratch({ "data/records.json": text });
  const write = changeRecords(folder.data, (all) => withDailyTry(all, "snake", "2026-03-02", 1));
  await assert.rejects(write, /records.json: dailies.1.day: is not a day/);
  assert.equal(folder.read("data/records.json"), text);
});

Deno.test("twenty processes adding to the records lose nothing", async () => {
  using folder = scratch();
  const script = `
    import { withDailyTry, withResult } from "./src/formats/records.ts";
    import { changeRecords } from "./src/store/records.ts";
    const [data, score] = Deno.args;
    const win = { game: "snake", player: null, opponent: "a", wins: 1, losses: 0, draws: 0 };
    for (let i = 0; i < 3; i++) {
      await changeRecords(data, (all) => withResult(all, win));
      await changeRecords(data, (all) => withDailyTry(all, "snake", "2026-03-14", +score));
    }`;
  await Promise.all(Array.from({ length: 20 }, async (_, writer) => {
    const args = ["eval", script, folder.data, `${writer}`];
    const { code, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output();
    assert.equal(code, 0, new TextDecoder().decode(stderr));
  }));
  const { rivalries: [{ wins }], dailies: [{ best, tries }] } = readRecords(folder.data);
  assert.deepEqual([wins, best, tries], [60, 19, 60]);
});
