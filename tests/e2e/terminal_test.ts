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

async function assertGivenBack(term) {
  await term.see(/\bEND\b/);
  assert.equal(term.terminal.buffer.active.type, "normal");
  assert.equal(term.terminal.modes.mouseTrackingMode, "none");
  assert.ok(!term.terminal.modes.bracketedPasteMode);
  assert.ok(term.output.lastIndexOf("\x1b[?25h") > term.output.lastIndexOf("\x1b[?25l"));
  assert.match(term.text, /(?<!-)icanon/);
}

const ENDINGS = {
  EXIT: [(term) => term.type("6"), 0],
  "Ctrl-C": [(term) => term.type("\x03"), 0],
  SIGTERM: [(_, pid) => Deno.kill(pid, "SIGTERM"), 143],
  SIGHUP: [(_, pid) => Deno.kill(pid, "SIGHUP"), 129],
};

for (const [name, [end, status]] of Object.entries(ENDINGS)) {
  windowTest(`the terminal is given back after ${name}`, async () => {
    using folder = scratch();
    await using term = inShell(folder);
    await term.see("SINGLE PLAY");
    end(term, Number(folder.read("pid")));
    await assertGivenBack(term);
    assert.match(term.text, new RegExp(`status ${status}`));
  });
}

windowTest("the terminal is given back after a crash, which can be read", async () => {
  using folder = scratch({
    "crash.js":
      `Deno.addSignalListener("SIGUSR2", () => setTimeout(() => { throw new Error("boom"); }));`,
  });
  const [run, ...rest] = RUN_MAIN;
  const preload = ["--config", join(ROOT, "deno.json"), "--preload", "./crash.js"];
  await using term = inShell(folder, [Deno.execPath(), run, ...preload, ...rest, "play"]);
  await term.see("SINGLE PLAY");
  Deno.kill(Number(folder.read("pid")), "SIGUSR2");
  await assertGivenBack(term);
  assert.match(term.text, /boom/);
});

windowTest("Ctrl-Z under deno task gives the terminal back, and fg comes back paused", async () => {
  using folder = scratch();
  const env = {
    PS1: "ready> ",
    HISTFILE: "",
    DENO: Deno.execPath(),
    CONFIG: join(ROOT, "deno.json"),
  };
  await using term = new Window(folder, [], { command: ["bash", "--norc", "-i"], env });
  term.type(`"$DENO" task --config "$CONFIG" play\r`);
  await term.pick("SINGLE PLAY");
  await term.see("Any key start");
  term.type("\x1a");
  await term.see("Stopped");
  assert.equal(term.terminal.buffer.active.type, "normal");
  assert.match(term.output, /\?2004l[^]*\?1049l/);
  term.type("fg\r");
  await term.see("PAUSED");
  assert.ok(term.terminal.modes.bracketedPasteMode);
  await term.pick("EXIT");
  await term.see("SINGLE PLAY");
  await term.pick("EXIT");
  await term.see(/ready> *\s*$/);
  term.type("exit\r");
  await term.exited();
});

windowTest("shrinking the window pauses, and restoring it redraws everything", async () => {
  using folder = scratch();
  await using term = new Window(folder, ["play"]);
  await term.pick("SINGLE PLAY");
  await term.see("Any key start");
  term.resize(40, 10);
  await term.see("Needs 80x24");
  term.resize(80, 24);
  await term.see("PAUSED");
  await term.see(/SCORE 0[^]*▄{42}[^]*▀{42}[^]*Esc resume/);
});

windowTest("starting at 20x5 says what size is needed", async () => {
  using folder = scratch();
  await using term = new Window(folder, ["play"], { columns: 20, rows: 5 });
  await term.see("Needs 80x24");
  term.type("\x03");
  assert.equal(await term.exited(), 0);
});

windowTest("a board that does not fit names the size that it needs", async () => {
  using folder = scratch();
  await using term = new Window(folder, ["play", "--set", "size=100x80"]);
  await term.pick("SINGLE PLAY");
  await term.see(/PAUSED[^]*needs a window of 100x44/);
  term.resize(100, 44);
  await term.seeNo("needs a window");
  await term.pick("RESUME");
  await term.see("READY");
});

windowTest("--ascii writes 7 bits from the menu to the pause", async () => {
  using folder = scratch();
  await using term = new Window(folder, ["play", "--ascii"]);
  await term.pick("SINGLE PLAY");
  await term.see("Any key start");
  term.type(KEYS.escape);
  await term.see("PAUSED");
  assert.doesNotMatch(term.output, /\P{ASCII}/u);
});
