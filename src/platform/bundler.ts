/** esbuild, which turns a bot, or a part of Botcade's own source, into one script. */

import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type * as esbuild from "esbuild";
import { MachineFailure, Refusal } from "../core/refusal.ts";
import { decodeText, isFile, readBytes } from "./files.ts";
import { displayPath, isInside, PROGRAM_FOLDER } from "./paths.ts";

export type { BuildFailure, BuildOptions, Loader, Message, Metafile, Plugin } from "esbuild";

/** Where an installed program carries esbuild's executable, from the program's folder. */
export const CARRIED_BUNDLER: string = join(
  "lib",
  Deno.build.os === "windows" ? "esbuild.exe" : "esbuild",
);

/** esbuild's process is kept this long for the next bundle. */
const IDLE_MS = 200;

let loading: Promise<typeof esbuild> | undefined;
let users = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

async function load(): Promise<typeof esbuild> {
  const carried = join(PROGRAM_FOLDER, CARRIED_BUNDLER);
  if (isFile(carried)) Deno.env.set("ESBUILD_BINARY_PATH", carried);
  const library = await import("esbuild");
  // A bot that is a program inherits our environment, and may have an esbuild of its own.
  Deno.env.delete("ESBUILD_BINARY_PATH");
  return library;
}

/** Runs `work` with esbuild. Any error but one in the bundled code is the machine's. */
export async function withBundler<T>(work: (bundler: typeof esbuild) => Promise<T>): Promise<T> {
  clearTimeout(idleTimer);
  users++;
  const bundler = await (loading ??= load());
  try {
    return await work(bundler);
  } catch (error) {
    if (isBuildFailure(error)) throw error;
    throw new MachineFailure(`this machine cannot run esbuild: ${(error as Error).message}`);
  } finally {
    if (--users === 0) Deno.unrefTimer(idleTimer = setTimeout(bundler.stop, IDLE_MS));
  }
}

export function isBuildFailure(error: unknown): error is esbuild.BuildFailure {
  return error instanceof Error && "errors" in error &&
    (error as esbuild.BuildFailure).errors.some(({ location, pluginName }) =>
      location || pluginName
    );
}

/** The file that our import map gives for `specifier`. */
export async function resolveImport(specifier: string): Promise<string> {
  // When Deno runs without a lock file, it knows where a package lies only once it has imported it.
  if (import.meta.resolve(specifier).startsWith("npm:")) await import(specifier);
  return fileURLToPath(import.meta.resolve(specifier));
}

/** The loader for the module at `path`. esbuild itself knows only endings in lower case. */
export function loaderFor(path: string): esbuild.Loader {
  return extname(path).toLowerCase().replace(/^\.[cm]?/, "") as esbuild.Loader;
}

/** Reads a user's game as Deno does, whatever the case of its ending, and in UTF-16 too. */
const userFiles: esbuild.Plugin = {
  name: "user files",
  setup(build): void {
    build.onResolve({ filter: /^file:/ }, ({ path: url }) => {
      const path = fileURLToPath(url);
      return isInside(join(PROGRAM_FOLDER, "src"), path) ? undefined : { path, namespace: "user" };
    });
    build.onLoad({ filter: /./, namespace: "user" }, ({ path }) => ({
      contents: decodeText(readBytes(path)),
      loader: loaderFor(path),
      resolveDir: dirname(path),
    }));
  },
};

/** Refuses a user's file that Deno runs but esbuild cannot bundle. Other errors stay as they are. */
function refuseUserFile(error: unknown): never {
  const errors = isBuildFailure(error) ? error.errors : [];
  const first = errors.find(({ location }) => location?.file.startsWith("user:"));
  if (!first?.location) throw error;
  const { file, line } = first.location;
  const cause = first.text.startsWith("Top-level await")
    ? "a game cannot use await outside a function"
    : first.text;
  throw new Refusal(`${displayPath(file.slice("user:".length))}:${line}: ${cause}`);
}

/** Finds packages as Deno does, since there is no node_modules for esbuild to look in. */
const denoPackages: esbuild.Plugin = {
  name: "packages",
  setup(build): void {
    build.onResolve({ filter: /^(file:|[@a-z][^:]*$)/ }, async ({ path, importer }) => {
      // Our import map has what our source imports, but not what those packages import in turn.
      const isMapped = /^(file:|botcade\/)/.test(path) || isInside(PROGRAM_FOLDER, importer);
      return {
        path: isMapped ? await resolveImport(path) : createRequire(importer).resolve(path),
      };
    });
  },
};

/** The module `source` and all that it imports, as one script. It names files by their URLs. */
export async function bundleSource(source: string, options: esbuild.BuildOptions): Promise<string> {
  const { outputFiles } = await withBundler((bundler) =>
    bundler.build({
      stdin: { contents: source, resolveDir: PROGRAM_FOLDER },
      absWorkingDir: PROGRAM_FOLDER,
      bundle: true,
      format: "iife",
      logLevel: "silent",
      tsconfigRaw: {},
      plugins: [userFiles, denoPackages],
      ...options,
      write: false,
    })
  ).catch(refuseUserFile);
  return outputFiles[0].text;
}
