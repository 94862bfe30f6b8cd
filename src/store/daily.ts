import {
  type DailyTable,
  type Finisher,
  formatDailyTable,
  parseDailyTable,
  withFinisher,
} from "../formats/daily.ts";
import { type DataFile, dataFile } from "./documents.ts";

function fileIn(dataFolder: string, day: string): DataFile<DailyTable> {
  const empty = { day, finishers: [] };
  const format = { empty, parse: parseDailyTable, format: formatDailyTable };
  return dataFile(dataFolder, "daily.json", format);
}

/** Returns who has finished the daily run of `game` on `day`, the best first. */
export function readFinishers(dataFolder: string, game: string, day: string): Finisher[] {
  const table = fileIn(dataFolder, day).read();
  return table.day === day ? table.finishers.filter((finisher) => finisher.game === game) : [];
}

export async function addFinisher(
  dataFolder: string,
  day: string,
  finisher: Finisher,
): Promise<void> {
  await fileIn(dataFolder, day).change((table) => withFinisher(table, day, finisher));
}
