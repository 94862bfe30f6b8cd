import { join, resolve } from "node:path";
import config from "../../deno.json" with { type: "json" };
import "../../src/games/all.ts";
import { runIn } from "../../src/platform/surroundings.ts";

export const ROOT = resolve(import.meta.dirname!, "..", "..");
/** With this, a command fails if it needs a package that the program's lock file does not pin. */
const PINNED = [`--lock=${join(ROOT, "deno.lock")}`, "--frozen"];
export const RUN_MAIN = ["run", "-q", "-A", ...PINNED, join(ROOT, "main.ts")];
/** With the flags that the tasks give V8, for a benchmark. */
export const RUN_AS_TASK = RUN_MAIN.toSpliced(1, 0, /--v8-flags=\S+/.exec(config.tasks.play)![0]);

/** A folder that is removed with the test: `using folder = scratch()`. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "botcade-test-" }));
  const write = (name: string, content: string | Uint8Array) => {
    const file = join(path, name);
    Deno.mkdirSync(resolve(file, ".."), { recursive: true });
    Deno.writeFileSync(
      file,
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
    return file;
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    path,
    /** The data folder of a program that is run here. */
    data: join(path, "data"),
    write,
    read: (name: string) => Deno.readTextFileSync(join(path, name)),
    list: (name: string) =>
      [...Deno.readDirSync(join(path, name))].map((entry) => entry.name)
        .filter((name) => !name.startsWith(".")).sort(),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}

export type Scratch = ReturnType<typeof scratch>;

let lastCommand: Promise<unknown> = Promise.resolve();

/** Runs a command in `folder`, in this process and with no terminal. Commands take turns. */
export function botcade(folder: Scratch, ...args: string[]) {
  const run = async () => {
    const { runCommand } = await import("../../src/cli/mod.ts");
    const written = { stdout: "", stderr: "" };
    const surroundings = {
      folder: folder.path,
      variables: { BOTCADE_SAVES: folder.data },
      write: (stream, text) => void (written[stream] += text),
    };
    const code = await runIn(surroundings, () => runCommand(args));
    return outcome(code, written.stdout, written.stderr);
  };
  return lastCommand = lastCommand.then(run, run);
}

function outcome(code: number, out: string, err: string) {
  const json = () => out.trim().split("\n").map((line) => JSON.parse(line));
  return { code, out, err, json };
}

/** Runs the real program in `folder`, as a process with no terminal. */
export function spawnBotcade(folder: Scratch, ...args: string[]) {
  return spawnWith({}, folder, args);
}

/** As `spawnBotcade`, with these variables in its environment. */
export async function spawnWith(variables: object, folder: Scratch, args: string[]) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: [...RUN_MAIN, ...args],
    cwd: folder.path,
    env: { BOTCADE_SAVES: folder.data, ...variables },
    stdin: "null",
  }).output();
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  return outcome(code, out, err);
}

export function sleep(ms: number) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Waits for `condition`. The limit is long, since it only bounds a failure. */
export async function until(condition: () => unknown, describe: () => string) {
  for (const deadline = Date.now() + 20_000; !condition(); await sleep(10)) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${describe()}`);
  }
}
