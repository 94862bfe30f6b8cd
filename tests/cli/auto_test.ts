import assert from "node:assert/strict";
import { auto, circler, SMALL, TEN_STEPS } from "../support/bots.ts";
import { botcade, ROOT, RUN_MAIN, scratch } from "../support/program.ts";

Deno.test("--seed 0 --games 1 plays one game, and twice the same one", async () => {
  using folder = scratch();
  const play = () => auto(folder, "./bots/greedy.ts", ...SMALL, "--seed", "0", "--games", "1");
  const [first, second] = await Promise.all([play(), play()]);
  assert.deepEqual([first.code, first.err, first.json().length], [0, "", 1]);
  assert.match(
    first.out,
    /^\{"game":"snake","seed":0,"bots":\["\.\/bots\/greedy\.ts"\],"steps":\d+,"scores":\[\d+\],"winner":null,"ranks":\[0\],"end":"\w+"\}\n$/,
  );
  assert.equal(second.out, first.out);
});

Deno.test("the lines are the same, and in order, at any --jobs", async () => {
  using folder = scratch();
  const [one, two] = await Promise.all(
    ["1", "2"].map((jobs) =>
      auto(folder, "random", "--vs", "greedy", ...SMALL, "--games", "6", "--jobs", jobs)
    ),
  );
  assert.deepEqual(one.json().map(({ seed }) => seed), [0, 1, 2, 3, 4, 5]);
  assert.equal(two.out, one.out);
});

Deno.test("with no terminal, auto plays the default bot and reports its seed", async () => {
  using folder = scratch();
  const { code, out } = await botcade(folder, "auto", ...SMALL);
  assert.equal(code, 0);
  assert.match(out, /^seed \d+: bots\/\w+\.ts scored \d+ in \d+ steps \(full\)\n$/);
});

Deno.test("auto --json ends quietly when its reader has gone, and leaves nothing", async () => {
  using folder = scratch({ "temp/.keep": "" });
  const child = new Deno.Command(Deno.execPath(), {
    args: [...RUN_MAIN, "auto", "--json", "--games", "1000000", "--jobs", "2", ...SMALL],
    env: { BOTCADE_SAVES: folder.data, TMPDIR: `${folder.path}/temp` },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  for await (const _ of child.stdout) break;
  const err = await new Response(child.stderr).text();
  assert.equal(err.replace(/^.* games, .* left\n/gm, ""), "");
  assert.equal((await child.status).code, 0);
  assert.deepEqual(folder.list("temp"), []);
});

Deno.test("a config's options are the defaults, and its warnings are no failure", async () => {
  using folder = scratch({ "data/config.json": '{"snak": 1, "snake": {"options": {"steps": 3}}}' });
  const run = await auto(folder, "greedy");
  assert.deepEqual([run.code, run.json()[0].steps], [0, 3]);
  assert.match(run.err, /did you mean "snake"/);
  assert.equal((await auto(folder, "greedy", ...TEN_STEPS)).json()[0].steps, 10);
});

Deno.test("bots are found where the user stands, and finding them runs none", async () => {
  using folder = scratch({
    "bots/greedy.js": circler("console.log('mine')"),
    "bots/broken.js": "console.log('broken'); throw 1;",
    "bots/_helper.js": circler(),
  });
  const run = await auto(folder, "greedy", "--set", "steps=1");
  assert.deepEqual([run.code, run.err], [0, "[greedy, seed 0, step 0] mine\n"]);
  assert.equal((await auto(folder, "_helper")).code, 2);
});

Deno.test("INIT_CWD is where the user stands under a task, and is ignored elsewhere", async () => {
  using folder = scratch({ "caller/mine.js": circler() });
  const status = async (cwd: string) => {
    const args = [...RUN_MAIN, "auto", "--bot", "./mine.js", ...TEN_STEPS];
    const env = { INIT_CWD: `${folder.path}/caller`, BOTCADE_SAVES: folder.data };
    return (await new Deno.Command(Deno.execPath(), { args, cwd, env }).output()).code;
  };
  assert.deepEqual(await Promise.all([ROOT, folder.path].map(status)), [0, 2]);
});
