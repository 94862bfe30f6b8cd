import { join } from "node:path";
import { withContext } from "../core/refusal.ts";
import { formatRecords, NO_RECORDS, parseRecords, type Records } from "../formats/records.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { exists } from "../platform/files.ts";
import { displayPath } from "../platform/paths.ts";
import { changeFile, readDocument } from "./documents.ts";

const FILE = "records.json";

export function readRecords(dataFolder: string): Records {
  const path = join(dataFolder, FILE);
  return withContext(displayPath(path), () => recordsIn(path));
}

/** Updates the records under the folder's lock. A damaged file is refused and left as it is. */
export function changeRecords(
  dataFolder: string,
  change: (records: Records) => Records,
): Promise<Records> {
  const path = join(dataFolder, FILE);
  return changeFile(dataFolder, path, () => {
    const records = change(recordsIn(path));
    writeAtomically(path, formatRecords(records));
    return records;
  });
}

function recordsIn(path: string): Records {
  return exists(path) ? parseRecords(readDocument(path)) : NO_RECORDS;
}
