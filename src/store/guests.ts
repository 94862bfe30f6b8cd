import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { ensure } from "../core/schema.ts";
import { nameKey } from "../formats/names.ts";
import { exists, orElse } from "../platform/files.ts";

const DIGITS = 24;

/**
 * The data folder of the guest called `name`. It is named by a hash, so that no name is a path.
 * Once `limit` names have a folder, a new name is refused.
 */
export function guestFolder(dataFolder: string, name: string, limit = Infinity): string {
  const hash = createHash("sha256").update(nameKey(name)).digest("hex");
  const folder = join(dataFolder, "guests", hash.slice(0, DIGITS));
  ensure(
    exists(folder) || orElse(() => readdirSync(dirname(folder)).length, 0) < limit,
    `this server keeps the games of ${limit} names, and has no room for a new one`,
  );
  return folder;
}
