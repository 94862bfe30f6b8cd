import { join } from "node:path";
import { withContext } from "../core/refusal.ts";
import {
  formatProgress,
  NO_PROGRESS,
  parseProgress,
  type Progress,
  withTry,
} from "../formats/progress.ts";
import type { Challenge, Verdict } from "../games/challenge.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { exists } from "../platform/files.ts";
import { displayPath } from "../platform/paths.ts";
import { changeFile, readDocument } from "./documents.ts";

const FILE = "progress.json";

/** Reads the progress of the player whose folder this is: the host's, or a guest's own. */
export function readProgress(dataFolder: string): Progress {
  const path = join(dataFolder, FILE);
  return withContext(displayPath(path), () => progressAt(path));
}

/** Counts a try under the folder's lock. A damaged file is refused and left as it is. */
export function addTry(
  dataFolder: string,
  challenge: Pick<Challenge, "id" | "measure">,
  verdict: Verdict | null,
): Promise<Progress> {
  const path = join(dataFolder, FILE);
  return changeFile(dataFolder, path, () => {
    const progress = withTry(progressAt(path), challenge, verdict);
    writeAtomically(path, formatProgress(progress));
    return progress;
  });
}

function progressAt(path: string): Progress {
  return exists(path) ? parseProgress(readDocument(path)) : NO_PROGRESS;
}
