import { basename, join } from "node:path";
import * as v from "valibot";
import { parseMessage } from "../../core/json.ts";
import { Refusal, UsageError } from "../../core/refusal.ts";
import { integer, parse } from "../../core/schema.ts";
import { quote } from "../../core/wording.ts";
import { writeAtomically } from "../../platform/atomic_write.ts";
import {
  listFiles,
  makeFolder,
  readText,
  removeQuietly,
  withPlainErrors,
} from "../../platform/files.ts";
import { displayPath } from "../../platform/paths.ts";

/** How to reach a game that waits for its second window. */
export interface WaitingGame {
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

/** Writes `waiting` to a file that only this user can read. Returns a function that removes it. */
export function post(dataFolder: string, waiting: WaitingGame): () => void {
  const folder = folderIn(dataFolder);
  const path = join(folder, `${waiting.code}.json`);
  // The lock ends with this process, so `join` can tell a live game from a killed arcade's.
  const lock = withPlainErrors(() => {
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
    writeAtomically(path, JSON.stringify(waiting), OWNER_ONLY.file);
    return takeDown;
  } catch (error) {
    takeDown();
    throw error;
  }
}

/** The game that waits under `code`, or the only one that waits. */
export function findWaitingGame(dataFolder: string, code?: string): WaitingGame {
  const waiting = listWaitingGames(dataFolder);
  const matching = waiting.filter((other) =>
    code === undefined || other.code === code.toLowerCase()
  );
  if (matching.length === 1) return matching[0];
  if (waiting.length === 0) {
    throw new UsageError(
      `no game is waiting in ${displayPath(dataFolder)}; choose TWO WINDOWS in the first window, ` +
        "and run the command that it shows",
    );
  }
  const codes = waiting.map(({ code, game }) => `${code} (${game})`).join(", ");
  const problem = code === undefined ? "several games wait" : `no game waits as ${quote(code)}`;
  throw new UsageError(`${problem}; give one of these codes: ${codes}`);
}

/** The games that wait now. A killed game's port is not tried, since it may have been reused. */
export function listWaitingGames(dataFolder: string): WaitingGame[] {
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
  using lock = withPlainErrors(() => Deno.openSync(lockPath));
  return !lock.tryLockSync(false);
}
