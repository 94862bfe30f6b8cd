/** Starts the Deno process of a sandbox. It is granted nothing, and writes no file. */

import { builtinModules } from "node:module";
import { join } from "node:path";
import { atExit } from "../../platform/process.ts";
import { orElse } from "../../platform/files.ts";
import { SOURCE_FOLDER, sourceUrl } from "../api.ts";
import { type Child, spawnFailure } from "../connection.ts";
import { inspectorGrants } from "./inspector.ts";
import { HEAP_MB } from "./protocol.ts";

/** The arguments for a Deno that has no config and no network. */
export function denoArguments(subcommand: string, importMap: object, ...rest: string[]): string[] {
  const map = `data:application/json,${encodeURIComponent(JSON.stringify(importMap))}`;
  const flags = ["-q", "--no-config", "--no-lock", "--no-remote"];
  return [subcommand, ...flags, `--import-map=${map}`, ...rest];
}

export function launchSandbox(inspectorPort?: number): Child {
  const systemRoot = Deno.env.get("SystemRoot");
  const command = new Deno.Command(Deno.execPath(), {
    args: denoArguments(
      "run",
      withoutBuiltins(),
      "--no-npm",
      "--no-prompt",
      // This lets it load its watchdog, and is given up before a bot runs. A path would break at a comma.
      "--allow-read=.",
      `--v8-flags=--max-old-space-size=${HEAP_MB}`,
      ...inspectorPort === undefined ? [] : inspectorGrants(inspectorPort),
      sourceUrl("bots", "sandbox", "child", "main.ts"),
    ),
    cwd: SOURCE_FOLDER,
    clearEnv: true,
    env: {
      // No folder can be made under a file, so Deno keeps its caches in memory.
      DENO_DIR: join(Deno.execPath(), "none"),
      DENO_EMIT_CACHE_MODE: "disable",
      DENO_NO_UPDATE_CHECK: "1",
      DENO_NO_PACKAGE_JSON: "1",
      NO_COLOR: "1",
      // SystemRoot is passed on, since Windows starts no program without it.
      ...(systemRoot ? { SystemRoot: systemRoot } : {}),
    },
    // It is out of our process group, so that Ctrl-C and Ctrl-Z reach the arcade alone.
    detached: Deno.build.os !== "windows",
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  });
  let process: Deno.ChildProcess;
  try {
    process = command.spawn();
  } catch (error) {
    throw spawnFailure(error);
  }
  const kill = (): void => {
    cancel();
    orElse(() => process.kill("SIGKILL"), undefined);
  };
  const cancel = atExit(kill);
  return { process, kill };
}

/**
 * A bot gets its `node:` modules from its script. It could still reach Deno's own `import()` through
 * `eval`, so the import map blocks them all there, by mapping each to nothing.
 */
function withoutBuiltins(): object {
  const names = builtinModules.map((name) => name.replace(/^node:/, ""));
  const blocked = names.flatMap((name) => [[name, null], [`node:${name}`, null]]);
  return {
    imports: Object.fromEntries(blocked),
    scopes: { [sourceUrl("bots", "sandbox", "child", "/")]: { "node:vm": "node:vm" } },
  };
}
