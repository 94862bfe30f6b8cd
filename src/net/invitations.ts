import { basename, join } from "node:path";
import * as v from "valibot";
import { parseMessage } from "../core/json.ts";
import { Refusal } from "../core/refusal.ts";
import { integer, parse } from "../core/schema.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { attempt, listFiles, makeFolder, readText, removeQuietly } from "../platform/files.ts";

/** How to reach a game that waits for its second window. */
export interface Invitation {
  code: string;
  game: string;
  port: number;
  secret: string;
}

const OWNER_ONLY = { file: 0o600, folder: 0o700 };
const schema = v.object({ game: v.string(), port: integer(1, 65535), secret: v.string() });

function folderIn(dataFolder: string): string {
  return join(dataFolder, "waiting");
}

/** Posts `invitation` where only this user can read it. Returns a function that takes it down. */
export function post(dataFolder: string, invitation: Invitation): () => void {
  const folder = folderIn(dataFolder);
  const path = join(folder, `${invitation.code}.json`);
  // The lock ends with this process, which tells a live invitation from a killed arcade's.
  const lock = attempt(() => {
    makeFolder(dataFolder);
    makeFolder(folder, OWNER_ONLY.folder);
    return Deno.openSync(`${path}.lock`, { write: true, create: true, mode: OWNER_ONLY.file });
  });
  const takeDown = (): void => {
    removeQuietly(path);
    lock.close();
    removeQuietly(`${path}.lock`);
  };
  try {
    lock.lockSync(true);
    writeAtomically(path, JSON.stringify(invitation), OWNER_ONLY.file);
    return takeDown;
  } catch (error) {
    takeDown();
    throw error;
  }
}

/** The games that wait now. A killed game's port is not tried, since it may have been reused. */
export function listInvitations(dataFolder: string): Invitation[] {
  return listFiles(folderIn(dataFolder)).filter((path) => path.endsWith(".json")).flatMap(
    (path) => {
      try {
        if (isHeld(`${path}.lock`)) {
          return {
            code: basename(path, ".json"),
            ...parse(schema, parseMessage(readText(path, 1))),
          };
        }
        [path, `${path}.lock`].forEach(removeQuietly);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      return [];
    },
  );
}

function isHeld(lockPath: string): boolean {
  using lock = attempt(() => Deno.openSync(lockPath));
  return !lock.tryLockSync(false);
}
