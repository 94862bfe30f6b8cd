import { isAbsolute, join } from "node:path";
import { findOnPath } from "../../src/bots/project/toolchain.ts";
import { type Scratch, spawnWith } from "./program.ts";

/** A Python bot that runs `setup` once, and at each move `move`, which sets `answer`. */
export function pythonBot(move: string, setup = "") {
  return `import json, os, subprocess, sys, time
${setup}
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        turn = 0
        print(flush=True)
    if message["type"] == "move":
        ${move.replaceAll("\n", "\n        ")}
        turn += 1
        print(json.dumps(answer), flush=True)
`;
}

/** Runs the real program with a PATH of only these programs and folders, and the folder `path`. */
export function withPath(folder: Scratch, programs: string[], ...args: string[]) {
  const links = join(folder.path, "path");
  Deno.mkdirSync(links, { recursive: true });
  for (const name of programs.filter((name) => !isAbsolute(name))) {
    Deno.symlinkSync(findOnPath(name), join(links, name));
  }
  return spawnWith({ PATH: [links, ...programs.filter(isAbsolute)].join(":") }, folder, args);
}
