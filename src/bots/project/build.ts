/** Builds a project once for each version of its contents, and keeps the result in the data folder. */

import { join } from "node:path";
import { MachineFailure, reasonOf, Refusal } from "../../core/refusal.ts";
import type { Fault } from "../../engine/player.ts";
import { after, randomHex } from "../../platform/clock.ts";
import {
  canonical,
  entriesOf,
  exists,
  makeFolder,
  orElse,
  removeQuietly,
  statOf,
} from "../../platform/files.ts";
import { displayPath } from "../../platform/paths.ts";
import { atExit } from "../../platform/process.ts";
import { writeAll } from "../../platform/streams.ts";
import { contentId } from "../content_id.ts";
import { onFreeCore } from "../cores.ts";
import { firstCompilerError } from "../program/diagnosis.ts";
import { ProcessGroup } from "../program/process_group.ts";
import { UsageWatch } from "../program/usage.ts";
import { BOT_FOLDER, memoryFolder, sandboxed } from "./bubblewrap.ts";
import type { FrozenProject } from "./freeze.ts";
import { findOnPath, toolchainFor } from "./toolchain.ts";
import { onThisDisk, writeFiles } from "./write_files.ts";

const BUILD_MS = 120_000;
/** What a build may write, in its own folder and again in its temporary one. */
const BUILD_MB = 512;
const MAX_OUTPUT_LENGTH = 2 ** 16;
/** A build that no run has used for this long is removed. */
const KEPT_MS = 14 * 86_400_000;

/**
 * The build runs on a copy in memory, whose size is bounded, and the result leaves as an archive on
 * stdout. A second sandbox unpacks that, so that no link in it can lead to the user's files.
 */
const BUILD_SCRIPT = `cp -R /source/. . && "$@" >&2 </dev/null && exec tar -c .`;
const UNPACK_SCRIPT = "tar -x --no-same-owner -f /archive && chmod -R u+rwX,ug-s,go-w .";

interface BuildOrder {
  project: FrozenProject;
  command: readonly string[] | null;
  dataFolder: string;
  /** Null: there is no sandbox. Otherwise the folders that the build must not see. */
  privateFolders: readonly string[] | null;
}

/** Returns the folder that holds the built bot. Refuses with the compiler's first error. */
export async function buildProject(order: BuildOrder): Promise<string> {
  const { project: { files, entry, contentId: contents }, command, dataFolder } = order;
  if (command !== null) await toolchainFor(command);
  const builds = join(dataFolder, "builds");
  const modes = [...files.values()].map(({ isExecutable }) => isExecutable);
  const folder = join(
    builds,
    await contentId([], [contents, entry, modes, command, compilerStamp(command)]),
  );
  if (!exists(folder)) {
    removeOldBuilds(builds);
    // Another run may be building the same bot, so a folder gets its name only when it is whole.
    const draft = join(builds, `.draft-${randomHex(12)}`);
    const cancel = atExit(() => removeQuietly(draft));
    try {
      const built = await buildIn(draft, order);
      orElse(() => Deno.renameSync(built, folder), undefined);
      if (!exists(folder)) throw new MachineFailure(`${displayPath(folder)} cannot be written`);
    } finally {
      cancel();
      removeQuietly(draft);
    }
  }
  return folder;
}

/** Notes that a build is in use, so that it is not removed. */
export function touchBuild(folder: string): void {
  orElse(() => Deno.utimeSync(folder, new Date(), new Date()), undefined);
}

async function buildIn(
  draft: string,
  { project, command, privateFolders }: BuildOrder,
): Promise<string> {
  const [source, archive, built] = ["source", "archive", "built"].map((name) => join(draft, name));
  await writeFiles(source, project.files);
  await onThisDisk(built, () => makeFolder(built));
  if (command === null) return source;
  if (privateFolders === null) return await run(command, source).then(() => source);
  const mounts = [
    ...["--ro-bind", source, "/source"],
    ...memoryFolder(BOT_FOLDER, BUILD_MB),
    ...["--chdir", BOT_FOLDER],
  ];
  const script = ["sh", "-c", BUILD_SCRIPT, "build", ...command];
  await run(
    sandboxed(script, await toolchainFor(command), privateFolders, mounts, BUILD_MB),
    null,
    archive,
  );
  const output = ["--ro-bind", archive, "/archive", "--bind", built, "/built", "--chdir", "/built"];
  await run(sandboxed(["sh", "-c", UNPACK_SCRIPT], await toolchainFor(["tar"]), [], output), null)
    .catch((error) => {
      if (!/No space left|quota/i.test(reasonOf(error))) throw error;
      throw new MachineFailure(`${displayPath(draft)}: the disk is full`);
    });
  return built;
}

/** Runs one step of a build, in `folder` or with null in a sandbox. `archive` takes its stdout. */
function run(command: readonly string[], folder: string | null, archive?: string): Promise<void> {
  return onFreeCore(async () => {
    const group = new ProcessGroup(command, folder === null ? { isSandboxed: true } : { folder });
    const { stdin, stdout, stderr, status, pid } = group.process;
    let [breach, said] = [null as string | null, ""];
    const stop = ({ message }: Pick<Fault, "message">): void => {
      breach ??= message;
      group.kill();
    };
    const listen = async (stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<void> => {
      for await (const text of stream.pipeThrough(new TextDecoderStream())) {
        if (said.length < MAX_OUTPUT_LENGTH) said += text;
      }
    };
    using _watch = folder === null ? new UsageWatch(pid, stop) : null;
    const cancel = after(
      BUILD_MS,
      () => stop({ message: `took longer than ${BUILD_MS / 1000} s` }),
    );
    try {
      const [{ success }] = await Promise.all([
        status.finally(() => group.kill()),
        stdin.close().catch(() => {}),
        listen(stderr),
        archive === undefined ? listen(stdout) : save(stdout, archive, stop),
      ]);
      if (breach !== null) throw new Refusal(`its build ${breach}`);
      if (!success) throw new Refusal(`it does not build: ${firstCompilerError(said)}`);
    } finally {
      cancel();
      group.kill();
    }
  });
}

function save(
  stream: ReadableStream<Uint8Array>,
  path: string,
  stop: (breach: { message: string }) => void,
): Promise<void> {
  return onThisDisk(path, async () => {
    using file = Deno.openSync(path, { write: true, createNew: true });
    let size = 0;
    for await (const bytes of stream) {
      size += bytes.length;
      if (size > BUILD_MB * 2 ** 20) return stop({ message: `wrote more than ${BUILD_MB} MB` });
      writeAll(file, bytes);
    }
  });
}

/** Identifies the compiler's version for the cache's key, since older output may no longer run. */
function compilerStamp(command: readonly string[] | null): unknown {
  const compiler = canonical(findOnPath(command?.[0] ?? "") ?? "");
  return [compiler, statOf(compiler)?.mtime ?? null];
}

function removeOldBuilds(builds: string): void {
  for (const { name } of entriesOf(builds)) {
    const usedAt = Number(statOf(join(builds, name))?.mtime ?? Infinity);
    if (Date.now() - usedAt > KEPT_MS) removeQuietly(join(builds, name));
  }
}
