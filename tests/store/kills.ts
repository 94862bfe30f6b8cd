import assert from "node:assert/strict";
import { join } from "node:path";
import { Random } from "../../src/core/random.ts";
import { gameById } from "../../src/games/all.ts";
import { readScores } from "../../src/store/rankings.ts";
import { listSaves } from "../../src/store/saves.ts";
import { scratch, sleep } from "../support/program.ts";

const snake = gameById("snake");

const WRITER = join(import.meta.dirname!, "writer.ts");

/** Kills a writer `ms` after its first save, and returns what it had confirmed. */
async function killWriter(dataFolder: string, name: string, ms: number) {
  const args = ["run", "-q", "-A", WRITER, dataFolder, name];
  const child = new Deno.Command(Deno.execPath(), { args, stdout: "piped" }).spawn();
  let said = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    if (said === "") void sleep(ms).then(() => child.kill("SIGKILL"));
    said += text;
  }
  assert.equal((await child.status).signal, "SIGKILL");
  const count = (word: string) => said.split("\n").filter((line) => line.startsWith(word)).length;
  return { name, saves: count("save"), scores: count("score") };
}

/** Kills `kills` writers, two at a time in one folder, and checks every file after each pair. */
export async function survivesKills(kills: number) {
  using folder = scratch();
  const random = Random.fromSeed(0);
  const confirmed: Awaited<ReturnType<typeof killWriter>>[] = [];
  while (confirmed.length < kills) {
    const names = [0, 1].map((index) => `W${confirmed.length + index}`);
    confirmed.push(
      ...await Promise.all(names.map((name) => killWriter(folder.data, name, random.below(60)))),
    );
    const steps = new Map((listSaves(folder.data, snake)).map((listing) => {
      return [listing.saved.seats[0].name, (listing.saved.state as { step: number }).step];
    }));
    const entered = Map.groupBy(readScores(folder.data, snake), ({ name }) => name);
    for (const { name, saves, scores } of confirmed) {
      // The write that was under way may have landed too.
      assert.ok([saves, saves + 1].includes(steps.get(name)!), `the save of ${name}`);
      const points = (entered.get(name) ?? []).map(({ score }) => score).reverse();
      assert.ok([scores, scores + 1].includes(points.length), `the scores of ${name}`);
      assert.deepEqual(points, points.map((_, index) => index + 1));
    }
  }
  return confirmed.reduce((sum, { saves, scores }) => sum + saves + scores, 0);
}
