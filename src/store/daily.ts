import { join } from "node:path";
import { withContext } from "../core/refusal.ts";
import {
  type DailyTable,
  type Finisher,
  formatDailyTable,
  parseDailyTable,
  withFinisher,
} from "../formats/daily.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { exists } from "../platform/files.ts";
import { displayPath } from "../platform/paths.ts";
import { changeFile, readDocument } from "./documents.ts";

const FILE = "daily.json";

/** Returns who has finished the daily run of `game` on `day`, the best first. */
export function readFinishers(dataFolder: string, game: string, day: string): Finisher[] {
  const path = join(dataFolder, FILE);
  const table = withContext(displayPath(path), () => tableAt(path, day));
  return table.day === day ? table.finishers.filter((finisher) => finisher.game === game) : [];
}

/** Enters a run under the folder's lock. A damaged file is refused and left as it is. */
export function addFinisher(dataFolder: string, day: string, finisher: Finisher): Promise<void> {
  const path = join(dataFolder, FILE);
  return changeFile(dataFolder, path, () => {
    writeAtomically(path, formatDailyTable(withFinisher(tableAt(path, day), day, finisher)));
  });
}

function tableAt(path: string, day: string): DailyTable {
  return exists(path) ? parseDailyTable(readDocument(path)) : { day, finishers: [] };
}
