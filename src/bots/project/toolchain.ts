/** Finds a compiler or an interpreter, and the folders that it needs to see in a sandbox. */

import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { canonical, entriesOf, isFile, refuse } from "../../platform/files.ts";
import { homeFolder, userFolder } from "../../platform/paths.ts";
import { variable } from "../../platform/process.ts";

export interface Toolchain {
  /** The folders that go first on the sandbox's PATH. */
  binFolders: string[];
  /** Each path that may be read, and where the sandbox has it if that is elsewhere. */
  mounts: [path: string, place?: string][];
  variables: Record<string, string>;
}

/** What an installation keeps under its prefix. The rest may be private, such as Cargo's tokens. */
const PREFIX_PARTS = /^(bin|lib|lib64|libexec|include|conf|src|pkg|pyvenv\.cfg|.*-linux-gnu)$/;
const CARGO_HOME = "/tmp/cargo";

/** A cache by PATH and name, since asking an interpreter about itself takes a while. */
const known = new Map<string, Promise<Toolchain>>();

export function findOnPath(name: string): string | undefined {
  const endings = Deno.build.os === "windows" ? [".exe", ".cmd", ""] : [""];
  return (variable("PATH") ?? "").split(delimiter).filter(isAbsolute)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending))).find(isFile);
}

/** What `command` needs. Refuses a command whose program is not installed. */
export async function toolchainFor([program, ...args]: readonly string[]): Promise<Toolchain> {
  // A shell's line may run several programs, and the shell itself names one that is missing.
  const others = program === "sh"
    ? args.join(" ").match(/(?<=(^-c|[&|;(\n]|=\S*\s)\s*)[\w.+-]+/g)
    : [];
  const names = /[\\/]/.test(program) ? [] : [program];
  if (names.length > 0 && findOnPath(program) === undefined) {
    throw new Refusal(`it needs ${program}, which is not installed or not on the PATH`);
  }
  names.push(...(others ?? []).filter((name) => findOnPath(name) !== undefined));
  const parts = await Promise.all(
    names.map((name) =>
      known.getOrInsertComputed(`${variable("PATH")} ${name}`, () => inspect(name))
    ),
  );
  return {
    binFolders: parts.flatMap(({ binFolders }) => binFolders),
    mounts: parts.flatMap(({ mounts }) => mounts),
    variables: Object.assign({}, ...parts.map(({ variables }) => variables)),
  };
}

function inspect(name: string): Promise<Toolchain> {
  const path = findOnPath(name)!;
  if (/^(python|pypy)[\d.]*$/.test(name)) return inspectPython(path);
  if (isFile(join(dirname(path), "rustup")) && /^(cargo|rustc)$/.test(name)) {
    return inspectRust(path);
  }
  const real = canonical(path);
  // The sandbox has the system's own links, such as /usr/bin/java.
  const binFolders = [basename(real) === name ? dirname(real) : dirname(path)];
  const mounts = [...underPrefix(dirname(dirname(real))), [real], [path]] as Toolchain["mounts"];
  return Promise.resolve({ binFolders, mounts, variables: {} });
}

/** pyenv hides Python behind a script, and a venv leads to another, so Python itself is asked. */
async function inspectPython(path: string): Promise<Toolchain> {
  // It imports only what is built in, since the working folder may hold a stranger's modules.
  const code =
    "import sys; print(sys.executable, sys.prefix, sys.base_prefix, *sys.path[1:], sep='\\n')";
  const [executable, prefix, basePrefix, ...modulePath] = await ask(
    path,
    ["-c", code],
    userFolder(),
  );
  const packages = modulePath.filter(isAbsolute);
  return {
    binFolders: [dirname(executable)],
    mounts: [
      ...[prefix, basePrefix, dirname(dirname(canonical(executable)))].flatMap(underPrefix),
      ...packages.map((folder): [string] => [folder]),
    ],
    variables: { PYTHONPATH: packages.join(delimiter), PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
  };
}

/** The sandbox has no network, so Cargo is given the crates that the user has already fetched. */
async function inspectRust(path: string): Promise<Toolchain> {
  // A toolchain file in the working folder could name any program, so rustup is asked elsewhere.
  const [root] = await ask(join(dirname(path), "rustc"), ["--print", "sysroot"], "/");
  const registry = join(variable("CARGO_HOME") ?? join(homeFolder(), ".cargo"), "registry");
  const crates = ["index", "cache"]
    .map((part): [string, string] => [join(registry, part), `${CARGO_HOME}/registry/${part}`]);
  return {
    binFolders: [join(root, "bin")],
    mounts: [...underPrefix(root), ...crates],
    variables: { CARGO_HOME, CARGO_NET_OFFLINE: "true", CARGO_BUILD_JOBS: "1" },
  };
}

function underPrefix(prefix: string): [string][] {
  if (prefix === homeFolder()) return [];
  return entriesOf(prefix).filter(({ name }) => PREFIX_PARTS.test(name))
    .map(({ name }) => [join(prefix, name)]);
}

async function ask(program: string, args: string[], cwd: string): Promise<string[]> {
  const command = new Deno.Command(program, { args, cwd, env: { PATH: variable("PATH") ?? "" } });
  const { success, stdout, stderr } = await Promise.try(() => command.output()).catch(refuse);
  const lines = new TextDecoder().decode(success ? stdout : stderr).trim().split(/\r?\n/);
  if (success) return lines;
  throw new Refusal(`it needs ${basename(program)}, which does not run: ${lines[0]}`);
}
