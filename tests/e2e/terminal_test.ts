import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT, RUN_MAIN, scratch } from "../support/program.ts";
import { KEYS, Window, windowTest } from "../support/window.ts";

/** Runs `program` in a shell that then reports its pid's exit status and the terminal's modes. */
function inShell(folder, program = [Deno.execPath(), ...RUN_MAIN, "play"]) {
  const script =
    `sh -c 'echo $$ > pid; exec "$@"' - "$@"; echo "status $?"; stty -a; echo END; read x`;
  return new Window(folder, program, { command: ["sh", "-c", script, "-"], rows: 50 });
}

async function assertGivenBack(window) {
  await window.see("END");
  assert.equal(window.terminal.buffer.active.type, "normal");
  assert.equal(window.terminal.modes.mouseTrackingMode, "none");
  assert.ok(window.output.lastIndexOf("\x1b[?25h") > window.output.lastIndexOf("\x1b[?25l"));
  assert.match(window.text, /(?<!-)icanon/);
}

const ENDINGS = {
  EXIT: [(window) => window.type("6"), 0],
  "Ctrl-C": [(window) => window.type("\x03"), 0],
  SIGTERM: [(_, pid) => Deno.kill(pid, "SIGTERM"), 143],
  SIGHUP: [(_, pid) => Deno.kill(pid, "SIGHUP"), 129],
};

for (const [name, [end, status]] of Object.entries(ENDINGS)) {
  windowTest(`the terminal is given back after ${name}`, async () => {
    using folder = scratch();
    await using window = inShell(folder);
    await window.see("SINGLE PLAY");
    end(window, Number(folder.read("pid")));
    await assertGivenBack(window);
    assert.match(window.text, new RegExp(`status ${status}`));
  });
}

windowTest("the terminal is given back after a crash, which can be read", async () => {
  using folder = scratch({
    "crash.js":
      `Deno.addSignalListener("SIGUSR2", () => setTimeout(() => { throw new Error("boom"); }));`,
  });
  const [run, ...rest] = RUN_MAIN;
  const preload = ["--config", join(ROOT, "deno.json"), "--preload", "./crash.js"];
  await using window = inShell(folder, [Deno.execPath(), run, ...preload, ...rest, "play"]);
  await window.see("SINGLE PLAY");
  Deno.kill(Number(folder.read("pid")), "SIGUSR2");
  await assertGivenBack(window);
  assert.match(window.text, /boom/);
});

windowTest("Ctrl-Z under deno task gives the terminal back, and fg comes back paused", async () => {
  using folder = scratch();
  const env = {
    PS1: "ready> ",
    HISTFILE: "",
    DENO: Deno.execPath(),
    CONFIG: join(ROOT, "deno.json"),
  };
  await using window = new Window(folder, [], { command: ["bash", "--norc", "-i"], env });
  window.type(`"$DENO" task --config "$CONFIG" play\r`);
  await window.pick("SINGLE PLAY");
  await window.see("READY");
  window.type("\x1a");
  await window.see("Stopped");
  assert.equal(window.terminal.buffer.active.type, "normal");
  window.type("fg\r");
  await window.pick("EXIT");
  await window.see("SINGLE PLAY");
  await window.pick("EXIT");
  await window.see(/ready> *\s*$/);
  window.type("exit\r");
  await window.exited();
});

windowTest("shrinking the window pauses, and restoring it redraws everything", async () => {
  using folder = scratch();
  await using window = new Window(folder, ["play"]);
  await window.pick("SINGLE PLAY");
  await window.see("READY");
  window.resize(40, 10);
  await window.see("Needs 80x24");
  window.resize(80, 24);
  await window.see("PAUSED");
  await window.see(/SCORE 0[^]*▄{42}[^]*▀{42}[^]*Esc resume/);
});

windowTest("starting at 20x5 says what size is needed", async () => {
  using folder = scratch();
  await using window = new Window(folder, ["play"], { columns: 20, rows: 5 });
  await window.see("Needs 80x24");
  window.type("\x03");
  assert.equal(await window.exited(), 0);
});

windowTest("a board that does not fit names the size that it needs", async () => {
  using folder = scratch();
  await using window = new Window(folder, ["play", "--set", "size=100x80"]);
  await window.pick("SINGLE PLAY");
  await window.see("needs a window of 100x44");
  window.resize(100, 44);
  await window.seeNo("needs a window");
  await window.pick("RESUME");
  await window.see("READY");
});

windowTest("--ascii writes 7 bits from the menu to the pause", async () => {
  using folder = scratch();
  await using window = new Window(folder, ["play", "--ascii"]);
  await window.pick("SINGLE PLAY");
  await window.see("READY");
  window.type(KEYS.escape);
  await window.see("PAUSED");
  assert.doesNotMatch(window.output, /\P{ASCII}/u);
});
