import { createHash } from "node:crypto";
import { join } from "node:path";
// @ts-types="@types/ssh2"
import ssh2, { type ParsedKey } from "ssh2";
import { reasonOf, Refusal, withContext } from "../../core/refusal.ts";
import { writeAtomically } from "../../platform/atomic_write.ts";
import { exists, orElse, readText } from "../../platform/files.ts";
import { withLock } from "../../platform/lock.ts";
import { displayPath } from "../../platform/paths.ts";

const OWNER_ONLY = 0o600;

export interface HostKey {
  /** The private key, in OpenSSH's format. */
  text: string;
  /** The key's fingerprint, as `ssh` shows it. */
  fingerprint: string;
}

/** Reads the host key in `dataFolder`, and generates it if there is none. */
export async function loadHostKey(dataFolder: string): Promise<HostKey> {
  const path = join(dataFolder, "ssh_host_key");
  if (!exists(path)) {
    await withLock(dataFolder, () => {
      if (!exists(path)) writeAtomically(path, generateKey(), OWNER_ONLY);
    }).catch((error) => {
      throw new Refusal(`${displayPath(path)}: ${reasonOf(error)}`);
    });
  }
  return withContext(displayPath(path), () => {
    const text = readText(path, 1);
    const key = ssh2.utils.parseKey(text);
    if (key instanceof Error || !key?.isPrivateKey()) {
      throw new Refusal("it is not a private key without a passphrase; remove it to get a new one");
    }
    // Set the mode again, since a restored copy may be readable by all. Some disks have no modes.
    orElse(() => Deno.chmodSync(path, OWNER_ONLY), undefined);
    return { text, fingerprint: fingerprintOf(key) };
  });
}

/** The fingerprint of a key, as `ssh` shows it. */
export function fingerprintOf(key: ParsedKey): string {
  const digest = createHash("sha256").update(key.getPublicSSH()).digest("base64");
  return `SHA256:${digest.replaceAll("=", "")}`;
}

/** Makes keys until one can be parsed, since ssh2 cannot read about one in 200 of its own. */
function generateKey(): string {
  while (true) {
    const { private: text } = ssh2.utils.generateKeyPairSync("ed25519");
    if (!(ssh2.utils.parseKey(text) instanceof Error)) return text;
  }
}
