import assert from "node:assert/strict";
import { RUN_MAIN, scratch } from "../support/program.ts";
import { KEYS, Window, windowTest } from "../support/window.ts";

const paste = (text) => `\x1b[200~${text}\x1b[201~`;
const [STOP_OUTPUT, START_OUTPUT] = ["\x13", "\x11"];

/** The arcade on a terminal that takes no more output, with a frame waiting for it. */
async function openStalled(folder) {
  const command = ["sh", "-c", 'tty > tty; exec "$@"', "-", Deno.execPath(), ...RUN_MAIN];
  const term = new Window(folder, ["play"], { command });
  await term.see("SINGLE PLAY");
  const args = ["-c", 'stty ixon -ixany < "$(cat tty)"'];
  assert.ok((await new Deno.Command("sh", { args, cwd: folder.path }).output()).success);
  term.type(STOP_OUTPUT, "\x0cs3");
  await term.until(() => folder.read("data/config.json").includes("speed"));
  return term;
}

const ENDINGS = {
  SIGTERM: [(term) => term.kill("SIGTERM"), 143],
  "Ctrl-C": [(term) => term.type("\x03"), 129],
};

for (const [name, [end, status]] of Object.entries(ENDINGS)) {
  windowTest(`${name} ends the arcade on a terminal that has stopped reading`, async () => {
    using folder = scratch({ "data/config.json": "{}" });
    await using term = await openStalled(folder);
    end(term);
    assert.equal(await term.exited(), status);
  });
}

windowTest("keys work while the terminal is not reading, and it then catches up", async () => {
  using folder = scratch({ "data/config.json": "{}" });
  await using term = await openStalled(folder);
  term.type("14e");
  await term.until(() => folder.read("data/config.json").includes("edges"));
  assert.ok(term.shows("SINGLE PLAY"));
  term.type(START_OUTPUT);
  await term.see("LEVELS");
  await term.seeNo("SINGLE PLAY");
  assert.doesNotMatch(term.output, /DUAL SIZE/);
});

windowTest("a paste commands nothing, and its mode ends with the arcade", async () => {
  using folder = scratch({ "data/config.json": "{}" });
  await using term = new Window(folder, ["play"]);
  await term.see("SINGLE PLAY");
  assert.ok(term.terminal.modes.bracketedPasteMode);
  term.type(paste("s+1\r\x03"), "\x1bs?");
  await term.see("Steer with");
  term.type("\x03");
  assert.equal(await term.exited(), 0);
  assert.equal(folder.read("data/config.json"), "{}");
  assert.ok(!term.terminal.modes.bracketedPasteMode);
});

windowTest("a paste fills a text field and waits for Enter, also through join", async () => {
  using folder = scratch();
  await using first = new Window(folder, ["play", "battlefield"]);
  await first.pick("MULTI-PLAYER");
  await first.pick("TWO WINDOWS", "SHORT WAR");
  for (const name of ["Ада", "Bob"]) {
    await first.see(/NAME +_/);
    first.type(paste(`${name}\rsecond line\r`));
    await first.see(`${name}_`);
    first.type(KEYS.enter);
  }
  await first.pick("START");
  await first.see("WAITING FOR Bob");
  await using second = new Window(folder, ["join"]);
  await second.see("Esc pause");
  second.type(paste("pause\r"), "x");
  await second.see(/pausex/i);
});

windowTest("LC_ALL=C draws in ASCII, and TERM=dumb is refused", async () => {
  using folder = scratch();
  await using plain = new Window(folder, ["play"], { env: { LC_ALL: "C" } });
  await using dumb = new Window(folder, ["play"], { env: { TERM: "dumb" } });
  await plain.see("SINGLE PLAY");
  assert.doesNotMatch(plain.output, /\P{ASCII}/u);
  assert.equal(await dumb.exited(), 2);
  assert.match(dumb.output, /^botcade: .*TERM=dumb.*cursor/);
});
