/** The file that says whose a guest's name is. */

import * as v from "valibot";
import { formatFile, parseFile } from "./header.ts";
import { nameSchema } from "./names.ts";

const schema = v.object({
  /** The name in full, as it was given to `ssh`. */
  name: nameSchema,
  /** The fingerprint of the owner's SSH key. */
  key: v.optional(v.string()),
  /** For an owner without a key: the SHA-256 of the code that they return with. */
  codeHash: v.optional(v.string()),
});

/** The owner of a name. One with neither a key nor a code is the host. */
export type Owner = v.InferOutput<typeof schema>;

export function parseOwner(document: unknown): Owner {
  return parseFile("guest", schema, document);
}

export function formatOwner(owner: Owner): string {
  return formatFile("guest", owner);
}
