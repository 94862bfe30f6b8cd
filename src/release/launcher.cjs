#!/usr/bin/env node
// The `botcade` command of the npm package: it starts the program with the Deno beside it.
"use strict";

const { spawn } = require("node:child_process");
const { existsSync } = require("node:fs");
const { constants } = require("node:os");
const { join } = require("node:path");
const process = require("node:process");

// An install from git carries its Deno, and the tarball depends on Deno's package. That package's
// own launcher passes no signal on, which would leave the terminal raw after a SIGTERM.
const carried = join(__dirname, process.platform === "win32" ? "deno.exe" : "deno");
const deno = existsSync(carried) ? carried : require("deno/install_api.cjs").runInstall();
const program = join(__dirname, "program");
const runFlags = require("./run_flags.json");
const args = [...runFlags, join(program, "deno.json"), join(program, "lib", "bundle", "main.js")];
// With this, the program ends when the launcher is killed.
const env = { ...process.env, BOTCADE_LAUNCHED: "1" };
if (!existsSync(carried)) {
  const file = process.platform === "win32" ? "esbuild.exe" : "bin/esbuild";
  const paths = [require.resolve("esbuild")];
  const bundler = `@esbuild/${process.platform}-${process.arch}/${file}`;
  env.ESBUILD_BINARY_PATH = require.resolve(bundler, { paths });
}
const child = spawn(deno, [...args, ...process.argv.slice(2)], { stdio: "inherit", env });

// Windows gives a console's signals to Deno as well, and `kill` there would end it outright.
const passOn = process.platform === "win32" ? () => {} : (signal) => child.kill(signal);
for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"]) process.on(signal, passOn);
child.on("error", (error) => {
  console.error(`botcade: Deno cannot be started: ${error.message}`);
  process.exit(1);
});
child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
