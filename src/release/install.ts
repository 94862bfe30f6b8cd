/** `deno task install [--root DIR]`: `botcade` in DIR/bin, and the program in DIR/lib/botcade. */

import { basename, delimiter, dirname, join } from "node:path";
import { ensure } from "../core/schema.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { exists, readText, removeQuietly } from "../platform/files.ts";
import {
  homeFolder,
  INSTALLED_MARK,
  isInside,
  PROGRAM_FOLDER,
  shellWord,
} from "../platform/paths.ts";
import { assemble, ENTRY, RUN_FLAGS } from "./assemble.ts";
import { runTask } from "./task.ts";
import { outputOf } from "./tools.ts";

const WINDOWS = Deno.build.os === "windows";
const SIGNATURE = "Written by Botcade's install task.";

/** Where `deno install` puts commands. */
function denoRoot(): string {
  const named = Deno.env.get("DENO_INSTALL_ROOT");
  if (!named) return join(homeFolder(), ".deno");
  return basename(named) === "bin" ? dirname(named) : named;
}

/** A Deno that npx fetched, or that lies in the checkout, may be gone tomorrow. */
function isTemporary(deno: string): boolean {
  return deno.includes("node_modules") || isInside(PROGRAM_FOLDER, deno);
}

function runArguments(program: string): string[] {
  return [...RUN_FLAGS, join(program, "deno.json"), join(program, ENTRY)];
}

function shim(deno: string, program: string): string {
  const args = runArguments(program);
  if (WINDOWS) {
    const words = [deno, ...args].map((word) => `"${word.replaceAll("%", "%%")}"`);
    return `@rem ${SIGNATURE}\r\n@chcp 65001 >nul\r\n@${words.join(" ")} %*\r\n`;
  }
  // A package manager moves Deno when it upgrades it.
  return `#!/bin/sh
# ${SIGNATURE}
deno=${shellWord(deno)}
[ -x "$deno" ] || deno=deno
exec "$deno" ${args.map(shellWord).join(" ")} "$@"
`;
}

await runTask("root", async (root = denoRoot()) => {
  const command = join(root, "bin", WINDOWS ? "botcade.cmd" : "botcade");
  const program = join(root, "lib", "botcade");
  const inTheWay =
    "is in the way, and this task did not write it; remove it, or give another --root";
  ensure(!exists(command) || readText(command, 1).includes(SIGNATURE), `${command} ${inTheWay}`);
  ensure(!exists(program) || exists(join(program, INSTALLED_MARK)), `${program} ${inTheWay}`);
  Deno.mkdirSync(dirname(program), { recursive: true });
  // An earlier version is replaced only once the new one is whole.
  const draft = Deno.makeTempDirSync({ dir: dirname(program), prefix: ".botcade" });
  let deno = Deno.execPath();
  try {
    await assemble(join(draft, "program"));
    if (isTemporary(deno)) {
      Deno.copyFileSync(deno, join(draft, "program", basename(deno)));
      deno = join(program, basename(deno));
    }
    removeQuietly(program);
    Deno.renameSync(join(draft, "program"), program);
  } finally {
    removeQuietly(draft);
  }
  writeAtomically(command, shim(deno, program), 0o755);
  // Deno keeps the code that it compiles, so the user's first start is as quick as any.
  await outputOf(deno, [...runArguments(program), "--version"], program);
  const onPath = Deno.env.get("PATH")?.split(delimiter).includes(dirname(command));
  return `Installed ${command}.${
    onPath ? "" : `\nAdd ${dirname(command)} to your PATH to run it as botcade.`
  }`;
});
