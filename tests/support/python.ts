import { delimiter, dirname, join } from "node:path";
import { join as shellLine } from "shlex";
import { ROOT, type Scratch } from "./program.ts";

/** Runs `$PYTHON`, or else `python3`, in `folder`, with this checkout's package and program. */
export function pythonCommand(folder: Scratch, ...args: string[]) {
  const python = Deno.env.get("PYTHON");
  // A bot is run by the `python3` on the PATH, which must be the same one.
  const path = [python && dirname(python), Deno.env.get("PATH")].filter(Boolean).join(delimiter);
  const env = {
    PATH: path,
    PYTHONPATH: join(ROOT, "src", "python"),
    BOTCADE: shellLine([Deno.execPath(), "run", "-q", "-A", join(ROOT, "main.ts")]),
    BOTCADE_SAVES: folder.data,
    PYTHONDONTWRITEBYTECODE: "1",
  };
  return new Deno.Command(python ?? "python3", { args, env, cwd: folder.path, stdin: "null" });
}
