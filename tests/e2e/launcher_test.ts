import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT, RUN_MAIN, scratch, until } from "../support/program.ts";
import { Window, windowTest } from "../support/window.ts";

const ON_LINUX = { ignore: Deno.build.os !== "linux" };
const TASK = [Deno.execPath(), "task", "-q", "--config", join(ROOT, "deno.json")];
const ENDLESS = "greedy --games 1000000 --json --set size=6x6 --move-ms 20000".split(" ");

/** Starts an `auto` that goes on for long, with no terminal, once it has played a game. */
async function startRun(folder, [command, ...args]) {
  const child = new Deno.Command(command, {
    args: [...args, "auto", "--bot", ...ENDLESS],
    env: { BOTCADE_SAVES: folder.data },
    stdin: "null",
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const run = { child, games: 0, isOver: false };
  // The pipe ends only when the program itself has ended, whatever became of its parent.
  void (async () => {
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      run.games += text.split("\n").length - 1;
    }
    run.isOver = true;
  })();
  await until(() => run.games > 0, () => "the first game");
  return run;
}

async function assertGoesOn(run) {
  // More than the pipe could have held from before.
  const wanted = run.games + 20;
  await until(() => run.games > wanted || run.isOver, () => "more games");
  assert.ok(!run.isOver);
}

function childOf(pid) {
  const threads = [...Deno.readDirSync(`/proc/${pid}/task`)];
  const lists = threads.map(({ name }) =>
    Deno.readTextFileSync(`/proc/${pid}/task/${name}/children`)
  );
  return parseInt(lists.join(""));
}

Deno.test("every task that runs the program tells it so", () => {
  const { tasks } = JSON.parse(Deno.readTextFileSync(join(ROOT, "deno.json")));
  for (const task of Object.values(tasks).filter((task) => task.includes(" main.ts "))) {
    if (!task.includes("deno check")) assert.match(task, /^BOTCADE_LAUNCHED=1 /);
  }
});

Deno.test("a run under nohup outlasts a hang-up, but not `deno task`", ON_LINUX, async () => {
  using folder = scratch();
  const run = await startRun(folder, ["nohup", ...TASK]);
  try {
    for (const pid of [childOf(run.child.pid), run.child.pid]) Deno.kill(pid, "SIGHUP");
    await assertGoesOn(run);
  } finally {
    run.child.kill("SIGKILL");
    await run.child.status;
  }
  await until(() => run.isOver, () => "the orphan to end");
});

Deno.test("a run outlasts the shell that started it", ON_LINUX, async () => {
  using folder = scratch();
  const run = await startRun(folder, [
    "sh",
    "-c",
    '"$@" & wait',
    "sh",
    Deno.execPath(),
    ...RUN_MAIN,
  ]);
  const program = childOf(run.child.pid);
  try {
    run.child.kill("SIGKILL");
    await run.child.status;
    await assertGoesOn(run);
  } finally {
    Deno.kill(program, "SIGTERM");
    await until(() => run.isOver, () => "the run to end");
  }
});

if (!ON_LINUX.ignore) {
  windowTest("an idle arcade gives the terminal back when `deno task` is killed", async () => {
    using folder = scratch();
    const script = '"$@"; read line; stty -a | grep -o ".icanon"; echo "read $line"';
    await using term = new Window(folder, ["play"], {
      command: ["sh", "-c", script, "sh", ...TASK],
    });
    await term.see("SINGLE PLAY");
    const task = childOf(term.pid);
    const program = childOf(task);
    Deno.kill(task, "SIGKILL");
    const hasEnded = () => {
      try {
        return /\) Z /.test(Deno.readTextFileSync(`/proc/${program}/stat`));
      } catch {
        return true;
      }
    };
    await term.until(hasEnded, "the orphan to end");
    term.type("on\r");
    await term.see(/^ icanon\s+read on/m);
    assert.equal(term.terminal.buffer.active.type, "normal");
  });
}
