import { dirname, join } from "node:path";
import { attempt, exists, refuse, removeQuietly } from "../../platform/files.ts";
import { atExit } from "../../platform/process.ts";

/** `botcade/GAME` to the URL of its module. */
export type Imports = Readonly<Record<string, string>>;

export interface ImportMap {
  imports?: Imports;
  scopes?: Readonly<Record<string, Imports>>;
}

const PREFIX = "botcade-";
const CONFIG = "deno.json";
const LOCK = "workspace.lock";

let swept = false;

/**
 * A throw-away folder for one run of Deno on a bot's code, so that its caches land nowhere else.
 * The read grants go in a config file, because on the command line a comma in a path breaks them.
 */
export class Workspace implements Disposable {
  readonly folder: string = attempt(() => Deno.makeTempDirSync({ prefix: PREFIX }));
  readonly #cancel = atExit(() => this[Symbol.dispose]());
  /** It ends with this process, which tells a folder in use from a killed arcade's. */
  #lock: Deno.FsFile | null = null;

  constructor(importMap: ImportMap, readable: readonly string[] = []) {
    const config = { ...importMap, permissions: { default: { read: readable } } };
    attempt(() => {
      this.#lock = Deno.openSync(join(this.folder, LOCK), { write: true, createNew: true });
      this.#lock.lockSync(true);
      Deno.writeTextFileSync(join(this.folder, CONFIG), JSON.stringify(config));
    });
    if (!swept) sweep(dirname(this.folder));
    swept = true;
  }

  /** Runs Deno to its end. */
  output(subcommand: string, args: readonly string[]): Promise<Deno.CommandOutput> {
    return attempt(() => this.#deno(subcommand, args, "null").output());
  }

  /** Starts Deno, with all its streams piped. If it cannot start, the folder is removed. */
  spawn(subcommand: string, args: readonly string[]): Deno.ChildProcess {
    try {
      return this.#deno(subcommand, args, "piped").spawn();
    } catch (error) {
      this[Symbol.dispose]();
      refuse(error);
    }
  }

  /** A Deno command with no network, no packages, no environment and no terminal. */
  #deno(subcommand: string, args: readonly string[], stdin: "piped" | "null"): Deno.Command {
    const systemRoot = Deno.env.get("SystemRoot");
    return new Deno.Command(Deno.execPath(), {
      args: [
        subcommand,
        "-q",
        `--config=${CONFIG}`,
        "--no-lock",
        "--no-remote",
        "--no-npm",
        ...args,
      ],
      cwd: this.folder,
      clearEnv: true,
      env: {
        DENO_DIR: join(this.folder, "cache"),
        DENO_NO_UPDATE_CHECK: "1",
        NO_COLOR: "1",
        // Windows starts no program without it.
        ...(systemRoot ? { SystemRoot: systemRoot } : {}),
      },
      // Out of our process group, so that Ctrl-C and Ctrl-Z reach the arcade alone.
      detached: Deno.build.os !== "windows",
      stdin,
      stdout: "piped",
      stderr: "piped",
    });
  }

  [Symbol.dispose](): void {
    this.#cancel();
    this.#lock?.close();
    this.#lock = null;
    removeQuietly(this.folder);
  }
}

/** Removes the workspaces that killed arcades have left in `parent`. */
function sweep(parent: string): void {
  try {
    for (const { name, isDirectory } of Deno.readDirSync(parent)) {
      const folder = join(parent, name);
      if (isDirectory && name.startsWith(PREFIX) && isAbandoned(folder)) removeQuietly(folder);
    }
  } catch {
    // Some systems let nobody list their temporary directory.
  }
}

/** The config is written once the lock is held, so a folder without it may be in the making. */
function isAbandoned(folder: string): boolean {
  try {
    if (Deno.lstatSync(folder).uid !== Deno.uid() || !exists(join(folder, CONFIG))) return false;
    using lock = Deno.openSync(join(folder, LOCK));
    return lock.tryLockSync(false);
  } catch {
    return false;
  }
}
