import { formatRecords, NO_RECORDS, parseRecords, type Records } from "../formats/records.ts";
import { orElse } from "../platform/files.ts";
import { type DataFile, dataFile } from "./documents.ts";

function fileIn(dataFolder: string): DataFile<Records> {
  const format = { empty: NO_RECORDS, parse: parseRecords, format: formatRecords };
  return dataFile(dataFolder, "records.json", format);
}

export function readRecords(dataFolder: string): Records {
  return fileIn(dataFolder).read();
}

/** As `readRecords`, but a damaged file counts as empty. The pages of RECORDS report it. */
export function recordsOrNone(dataFolder: string): Records {
  return orElse(() => readRecords(dataFolder), NO_RECORDS);
}

export function changeRecords(
  dataFolder: string,
  change: (records: Records) => Records,
): Promise<Records> {
  return fileIn(dataFolder).change(change);
}
