import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { join } from "node:path";
import { ROOT } from "../support/program.ts";

/** Runs the launcher as if on `platform`, sends it `signal`, and returns what its child gets. */
function passedOn(platform, signal) {
  const received = [];
  const child = Object.assign(new EventEmitter(), { kill: (signal) => received.push(signal) });
  const process = Object.assign(new EventEmitter(), { platform, argv: [], env: {} });
  const modules = {
    "node:child_process": { spawn: () => child },
    "node:fs": { existsSync: () => false },
    "node:os": {},
    "node:path": { join },
    "node:process": process,
    "deno/install_api.cjs": { runInstall: () => "deno" },
    "./run_flags.json": [],
  };
  const source = Deno.readTextFileSync(join(ROOT, "src", "release", "launcher.cjs"));
  const require = Object.assign((name) => modules[name], { resolve: (name) => name });
  new Function("require", "__dirname", source.replace(/^#!.*/, ""))(require, ".");
  process.emit(signal, signal);
  return received;
}

Deno.test("the npm launcher passes SIGINT on, except on Windows, where that would kill", () => {
  assert.deepEqual([passedOn("linux", "SIGINT"), passedOn("win32", "SIGINT")], [["SIGINT"], []]);
});
