/** Guests' folders, and who owns each name. */

import { createHash } from "node:crypto";
import { dirname, join } from "node:path";
import { ensure } from "../core/schema.ts";
import { quote } from "../core/wording.ts";
import { formatOwner, type Owner, parseOwner } from "../formats/guest.ts";
import { NAME_LENGTH, NAME_WIDTH, nameKey, tidyName } from "../formats/names.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { entriesOf, exists, orElse, removeFile, removeQuietly } from "../platform/files.ts";
import { withLock } from "../platform/lock.ts";
import { displayPath } from "../platform/paths.ts";
import { cut, cutStart, printable, textWidth } from "../tui/text.ts";
import { readDocumentAs } from "./documents.ts";

const FOLDER_DIGITS = 24;
const OWNER_FILE = "owner.json";
const OWNER_ONLY = 0o600;
/** How many columns follow the `…` in a name that is shortened. */
const END_WIDTH = 5;

/** A guest's name and data folder on a server. */
export interface Account {
  /** The name that screens, seats and rankings use. It fits a screen, and is unique. */
  name: string;
  folder: string;
  /** Who owns the name, or null while it is free. */
  owner: Owner | null;
}

export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** The data folder of the guest called `name`. It is named by a hash, so that no name is a path. */
export function guestFolder(dataFolder: string, name: string): string {
  return join(dataFolder, "guests", sha256(nameKey(name)).slice(0, FOLDER_DIGITS));
}

/** Finds the account for `typedName`: the one that was claimed under it, or else a free one. */
export function findAccount(dataFolder: string, typedName: string): Account {
  const fullName = fullNameOf(typedName);
  const start = cut(fullName, NAME_WIDTH - END_WIDTH - 1);
  // The hash tells apart two long names that differ only in the middle.
  const ends = [cutStart(fullName, END_WIDTH), sha256(nameKey(fullName)).slice(0, END_WIDTH)];
  const accounts = [cut(fullName, NAME_WIDTH), ...ends.map((end) => `${start}…${end}`)]
    .map((name) => readAccount(dataFolder, name));
  const free = accounts.filter(({ owner }) => owner === null);
  // Older servers cut a long name without a `…`. That form is used only if its folder exists.
  const account = accounts.find(({ owner }) => nameKey(owner?.name ?? "") === nameKey(fullName)) ??
    free.find(({ folder }) => exists(folder)) ??
    free.find(({ name }) => name === fullName || name !== accounts[0].name);
  ensure(account !== undefined, "that name is too like another guest's; choose another");
  return account;
}

/**
 * Gives `typedName` to the holder of `proof` if it is free. `owner` in the result is who had it
 * before, so null means that it was claimed. Past `limit` names, a new one is refused.
 */
export function claimName(
  dataFolder: string,
  typedName: string,
  proof: Omit<Owner, "name">,
  limit = Infinity,
): Promise<Account> {
  return withLock(dataFolder, () => {
    const account = findAccount(dataFolder, typedName);
    const { folder, owner } = account;
    if (owner !== null) return account;
    ensure(
      exists(folder) || entriesOf(dirname(folder)).length < limit,
      `this server keeps the games of ${limit} names, and has no room for a new one`,
    );
    const text = formatOwner({ name: fullNameOf(typedName), ...proof });
    writeAtomically(join(folder, OWNER_FILE), text, OWNER_ONLY);
    return account;
  });
}

/** Frees a name, given in full or as screens show it. Its saves and records are kept. */
export function freeName(dataFolder: string, name: string): Promise<void> {
  return withLock(dataFolder, () => {
    // A damaged owner file keeps `findAccount` from finding the folder, and must be removable too.
    const found = orElse(() => [findAccount(dataFolder, name).folder], []);
    const folder = [...found, guestFolder(dataFolder, name)]
      .find((folder) => exists(join(folder, OWNER_FILE)));
    ensure(folder !== undefined, `no guest in ${displayPath(dataFolder)} owns ${quote(name)}`);
    removeFile(join(folder, OWNER_FILE));
    // An empty folder is removed, since it would count against the limit on names.
    if (entriesOf(folder).length === 0) removeQuietly(folder);
  });
}

function fullNameOf(typedName: string): string {
  const name = typedName.normalize();
  ensure(name.length <= NAME_LENGTH, `a name may have up to ${NAME_LENGTH} characters`);
  ensure(textWidth(tidyName(name)) > 0, "a guest needs a name, as in `ssh NAME@HOST`");
  return printable(name).trim();
}

function readAccount(dataFolder: string, name: string): Account {
  const folder = guestFolder(dataFolder, name);
  const path = join(folder, OWNER_FILE);
  return { name, folder, owner: exists(path) ? readDocumentAs(path, parseOwner) : null };
}
