import { join } from "node:path";
import { isSameJson } from "../engine/json_data.ts";
import {
  formatPosition,
  type OpenedPosition,
  parsePosition,
  type Position,
} from "../formats/position.ts";
import { writeNewFile } from "../platform/atomic_write.ts";
import { listFiles, orElse } from "../platform/files.ts";
import { aboutFile, readDocumentAs } from "./documents.ts";

export function readPosition(path: string): OpenedPosition {
  return readDocumentAs(path, parsePosition);
}

/**
 * Writes `position` as `folder/stem.json`, numbered if that name is taken, and returns the path. A
 * file of that stem which holds the same view is left as it is, since a person may have edited it.
 */
export function addPosition(folder: string, stem: string, position: Position): Promise<string> {
  return aboutFile(
    folder,
    () =>
      listFiles(folder).find((path) =>
        path.startsWith(join(folder, stem)) &&
        orElse(() => isSameJson(readPosition(path).view, position.view), false)
      ) ?? writeNewFile(folder, stem, formatPosition(position)),
  );
}
