/** The sandbox in which a project is built and run: bubblewrap, on Linux. */

import { dirname, join } from "node:path";
import { canonical, entriesOf, exists, orElse } from "../../platform/files.ts";
import { homeFolder, isInside } from "../../platform/paths.ts";
import { variable } from "../../platform/process.ts";
import { filterPath } from "./system_calls.ts";
import { findOnPath, type Toolchain } from "./toolchain.ts";

/** Where the sandbox has the bot's folder. */
export const BOT_FOLDER = "/bot";
const TEMPORARY_MB = 64;

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** What programs need of /etc in order to start. The rest tells of this machine and its users. */
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\..*|java.*|python.*)$/;
const INSTALL_ADVICE = "install the package bubblewrap, 0.8 or later";

/** Opens the seccomp filter for bubblewrap, and limits open files, since pipes hold memory too. */
const LAUNCH_SCRIPT = `ulimit -n 512 2>/dev/null; exec "$@" 3<"$0"`;

const ISOLATION = [
  ...["--unshare-all", "--unshare-user", "--disable-userns", "--uid", "65534", "--gid", "65534"],
  ...["--cap-drop", "ALL", "--die-with-parent", "--new-session", "--clearenv", "--hostname", "bot"],
  ...["--proc", "/proc", "--dev", "/dev"],
];

/** A cache of `whyNoSandbox`, by PATH. */
const problems = new Map<string | undefined, string | null>();

/** Why this machine has no sandbox, and how to get one; null if it has one. */
export function whyNoSandbox(): string | null {
  return problems.getOrInsertComputed(variable("PATH"), () => {
    if (Deno.build.os !== "linux") return "only Linux has one; run Botcade there, or in WSL 2";
    if (findOnPath("bwrap") === undefined) return `bwrap is not installed; ${INSTALL_ADVICE}`;
    const [program, ...args] = sandboxed(
      ["true"],
      { binFolders: [], mounts: [], variables: {} },
      [],
    );
    const trial = orElse(
      () => new Deno.Command(program, { args, clearEnv: true }).outputSync(),
      null,
    );
    if (trial?.success) return null;
    const said = trial === null
      ? "bwrap cannot be run"
      : new TextDecoder().decode(trial.stderr).trim();
    const advice = /Unknown option/.test(said)
      ? INSTALL_ADVICE
      : "it needs user namespaces, which a container, a sysctl or AppArmor may forbid";
    return `${said.split("\n")[0]}; ${advice}`;
  });
}

/** The flags for an empty folder in memory, which can hold no more than `megabytes`. */
export function memoryFolder(place: string, megabytes: number): string[] {
  return ["--size", `${megabytes * 2 ** 20}`, "--tmpfs", place];
}

/**
 * `command`, as it runs in a sandbox that has the system, `toolchain`, a temporary folder and what
 * `flags` add. `privateFolders` stay unseen, also where they lie in one of those folders.
 */
export function sandboxed(
  command: readonly string[],
  toolchain: Toolchain,
  privateFolders: readonly string[],
  flags: readonly string[] = [],
  temporaryMb: number = TEMPORARY_MB,
): string[] {
  const variables = {
    PATH: [...toolchain.binFolders, "/usr/local/bin", "/usr/bin", "/bin"].join(":"),
    HOME: "/tmp",
    LANG: "C.UTF-8",
    // A bot has one core, and numerical libraries would start a thread for each of the machine's.
    OMP_NUM_THREADS: "1",
    ...toolchain.variables,
  };
  return [
    ...["/bin/sh", "-c", LAUNCH_SCRIPT, filterPath(), findOnPath("bwrap")!, "--seccomp", "3"],
    ...ISOLATION,
    ...memoryFolder("/tmp", temporaryMb),
    ...memoryFolder("/dev/shm", 1),
    ...readOnlyMounts(toolchain, [homeFolder(), ...privateFolders].map(canonical)),
    ...flags,
    ...["--remount-ro", "/dev", "--remount-ro", "/"],
    ...Object.entries(variables).flatMap((pair) => ["--setenv", ...pair]),
    "--",
    ...command,
  ];
}

function readOnlyMounts({ mounts }: Toolchain, privateFolders: readonly string[]): string[] {
  const settings = entriesOf("/etc").filter(({ name }) => SYSTEM_SETTINGS.test(name));
  const system = [...SYSTEM_FOLDERS, ...settings.map(({ name }) => join("/etc", name))];
  // A path that a toolchain names, such as an entry of PYTHONPATH, may be the user's whole project.
  const isSafe = (path: string): boolean =>
    !privateFolders.some((folder) => isInside(canonical(path), folder));
  const sources = new Map([
    ...system.map((path) => [path, path] as const),
    ...mounts.filter(([path]) => isSafe(path)).map(([path, place = path]) =>
      [place, path] as const
    ),
  ].filter(([, path]) => exists(path)));
  const hidden = privateFolders.filter((folder) =>
    exists(folder) && system.some((path) => isInside(path, dirname(folder)))
  );
  // A folder is mounted before what lies in it, and a path that is in sight already is left alone.
  const flags: string[] = [];
  const mounted: string[] = [];
  for (
    const place of [...new Set([...sources.keys(), ...hidden])].sort((a, b) => a.length - b.length)
  ) {
    const outer = mounted.findLast((other) => isInside(other, place));
    if (hidden.includes(place)) flags.push(...memoryFolder(place, 1));
    else if (outer === undefined || hidden.includes(outer)) {
      flags.push("--ro-bind", sources.get(place)!, place);
    } else continue;
    mounted.push(place);
  }
  return [...flags, ...hidden.flatMap((place) => ["--remount-ro", place])];
}
