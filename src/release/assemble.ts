import process from "node:process";
import config from "../../deno.json" with { type: "json" };
import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { CARRIED_BUNDLER, resolveImport } from "../platform/bundler.ts";
import { createFile, listFiles, removeFile } from "../platform/files.ts";
import { INSTALLED_MARK, PROGRAM_FOLDER } from "../platform/paths.ts";
import { buildApi, PUBLIC_MODULES } from "./api.ts";
import { bundle, deno, outputOf } from "./tools.ts";

/** The packages that the program needs when it runs, and what it takes from each. */
const PACKAGES: Record<string, string> = {
  "@commander-js/extra-typings": "*",
  "@exodus/bytes/encoding-lite.js": "{ getBOMEncoding, TextDecoder }",
  "esbuild": "{ build, transform, stop }",
  "object-inspect": "{ default }",
  "p-limit": "{ default }",
  "fastest-levenshtein": "{ closest, distance }",
  "get-east-asian-width": "{ eastAsianWidth }",
  "jsonc-parser": "*",
  "jstat": "{ default }",
  "shlex": "*",
  "ssh2": "{ default }",
  "valibot": "*",
};

/**
 * V8's young generation would fill twice during start-up, and grow to 64 MB in a long run. Its old
 * one would grow to several times what a large report keeps in it. Every task that runs the program
 * has these flags too, since Deno compiles all code afresh after a run with other flags.
 */
export const V8_FLAGS =
  "--v8-flags=--min-semi-space-size=4,--max-semi-space-size=4,--heap-growing-percent=25";

/** How Deno is to run the program, before the paths of its `deno.json` and its bundle. */
export const RUN_FLAGS: readonly string[] = ["run", "-q", "-A", V8_FLAGS, "--no-lock", "--config"];

/** The bundle lies two folders deep, like src/platform, so that `PROGRAM_FOLDER` holds for both. */
const BUNDLE_FOLDER: string = join("lib", "bundle");

export const ENTRY: string = join(BUNDLE_FOLDER, "main.js");

interface NpmPackage {
  name: string;
  version: string;
  dependencies: string[];
  localPath: string;
}

/**
 * Fills `folder` with a copy of the program that needs neither this checkout nor the network. It
 * runs from a bundle. The sources stay for sandboxes and pages, and each package becomes one file.
 */
export async function assemble(folder: string): Promise<void> {
  const filter = (path: string): boolean => path !== import.meta.dirname;
  for (const name of ["main.ts", "src", "bots"]) {
    cpSync(join(PROGRAM_FOLDER, name), join(folder, name), { recursive: true, filter });
  }
  const imports = { ...PUBLIC_MODULES };
  for (const [name, exports] of Object.entries(PACKAGES)) {
    imports[name] = `./lib/${name.replace(/\W+/g, "_")}.js`;
    createFile(join(folder, imports[name]), await bundlePackage(name, exports));
  }
  Deno.copyFileSync(await bundlerExecutable(), join(folder, CARRIED_BUNDLER));
  await buildApi(folder);
  Deno.writeTextFileSync(join(folder, "lib", "LICENCES.txt"), await licences());
  const installed = {
    // Without this, Deno refuses TypeScript that npm has put under node_modules.
    nodeModulesDir: "none",
    // Without this, it reads the SSH server and every other part at each start.
    unstable: ["lazy-dynamic-imports"],
    imports,
  };
  Deno.writeTextFileSync(join(folder, "deno.json"), JSON.stringify(installed, null, 2));
  await bundleProgram(folder);
  Deno.writeTextFileSync(
    join(folder, INSTALLED_MARK),
    "Botcade keeps its data in the user's data folder.\n",
  );
}

/** Bundles the main.ts in `program` into a few files, which start far sooner than src/. */
async function bundleProgram(program: string): Promise<void> {
  await outputOf(Deno.execPath(), [
    ...["bundle", "-q", "--no-lock", "--config=deno.json", "--minify", "--code-splitting"],
    // ssh2 builds on Node's classes, so it keeps the modules themselves.
    ...["--external=ssh2", "--outdir", BUNDLE_FOLDER, "main.ts"],
  ], program);
}

/** How a file outside the checkout imports `name`, which is a package or a file in one. */
function npmSpecifier(name: string): string {
  const [key, specifier] = Object.entries(config.scopes["./"])
    .find(([key]) => `${name}/`.startsWith(`${key}/`))!;
  return specifier + name.slice(key.length);
}

/** ssh2 tries native add-ons that it works without, and expects CommonJS's `__dirname`. */
async function bundlePackage(name: string, exports: string): Promise<string> {
  const addOns = ["--external=*.node", "--external=cpu-features"];
  const entry = Deno.makeTempFileSync({ prefix: "botcade_package", suffix: ".js" });
  Deno.writeTextFileSync(entry, `export ${exports} from "${npmSpecifier(name)}";`);
  // This one runs in a sandbox's realm, which has none of Node's modules.
  const platform = name === "object-inspect" ? "browser" : "deno";
  const script = await bundle("--minify", `--platform=${platform}`, ...addOns, entry).finally(() =>
    removeFile(entry)
  );
  return name === "ssh2" ? `var __dirname = import.meta.dirname;\n${script}` : script;
}

/** esbuild keeps its executable in a package for each system. */
async function bundlerExecutable(): Promise<string> {
  const { platform, arch } = process;
  const file = platform === "win32" ? "esbuild.exe" : "bin/esbuild";
  return createRequire(await resolveImport("esbuild")).resolve(
    `@esbuild/${platform}-${arch}/${file}`,
  );
}

/** The notices of the packages in lib/, and of those that they bring along. */
async function licences(): Promise<string> {
  // Whatever Deno is asked about, it describes every package in the lock file.
  const known: Record<string, NpmPackage> =
    JSON.parse(await deno("info", "--json", npmSpecifier("valibot"))).npmPackages;
  const used = new Set(
    Object.values(known).filter(({ name }) =>
      Object.keys(PACKAGES).some((key) => `${key}/`.startsWith(`${name}/`))
    ),
  );
  for (const { dependencies } of used) dependencies.forEach((id) => used.add(known[id]));
  return [...used].map(({ name, version, localPath }) => {
    const files = listFiles(localPath).filter((path) => /licen[cs]e[^\\/]*$/i.test(path));
    return [`${name} ${version}`, ...files.map((path) => Deno.readTextFileSync(path))].join("\n\n");
  }).join("\n\n");
}
