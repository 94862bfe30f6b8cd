import { join } from "node:path";
import { attempt, removeQuietly } from "../files.ts";
import { atExit } from "../process.ts";

/** `botcade/GAME` to the URL of its module. */
export type Imports = Readonly<Record<string, string>>;

/**
 * A throw-away folder for one run of Deno on a bot's code, so that its caches land nowhere else.
 * The read grants go in a config file, because on the command line a comma in a path breaks them.
 */
export class Workspace implements Disposable {
  readonly folder: string = attempt(() => Deno.makeTempDirSync({ prefix: "botcade-" }));
  readonly #callOff = atExit(() => removeQuietly(this.folder));

  constructor(imports: Imports, readable: readonly string[] = []) {
    const config = { imports, permissions: { default: { read: readable } } };
    attempt(() => Deno.writeTextFileSync(join(this.folder, "deno.json"), JSON.stringify(config)));
  }

  /** A Deno command with no network, no packages, no environment and no terminal. */
  deno(
    subcommand: string,
    args: readonly string[],
    stdin: "piped" | "null" = "null",
  ): Deno.Command {
    const systemRoot = Deno.env.get("SystemRoot");
    return new Deno.Command(Deno.execPath(), {
      args: [
        subcommand,
        "-q",
        "--config=deno.json",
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
    this.#callOff();
    removeQuietly(this.folder);
  }
}
