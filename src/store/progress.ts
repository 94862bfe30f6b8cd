import {
  formatProgress,
  NO_PROGRESS,
  parseProgress,
  type Progress,
  withTry,
} from "../formats/progress.ts";
import type { Challenge, Verdict } from "../games/challenge.ts";
import { orElse } from "../platform/files.ts";
import { type DataFile, dataFile } from "./documents.ts";

function fileIn(dataFolder: string): DataFile<Progress> {
  const format = { empty: NO_PROGRESS, parse: parseProgress, format: formatProgress };
  return dataFile(dataFolder, "progress.json", format);
}

/** Reads the progress of the player whose folder this is: the host's, or a guest's own. */
export function readProgress(dataFolder: string): Progress {
  return fileIn(dataFolder).read();
}

/** As `readProgress`, but a damaged file counts as empty. The next `addTry` reports it. */
export function progressOrNone(dataFolder: string): Progress {
  return orElse(() => readProgress(dataFolder), NO_PROGRESS);
}

/** Counts a try of `challenge`. `verdict` is null for one that was given up. */
export function addTry(
  dataFolder: string,
  challenge: Pick<Challenge, "id" | "measure">,
  verdict: Verdict | null,
): Promise<Progress> {
  return fileIn(dataFolder).change((progress) => withTry(progress, challenge, verdict));
}
