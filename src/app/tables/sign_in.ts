/** Checks that a guest who has logged in owns their name, or makes them its owner. */

import { ensure } from "../../core/schema.ts";
import type { Login } from "../../net/ssh/login.ts";
import type { PasswordCheck } from "../../net/ssh/passwords.ts";
import { freshSeed } from "../../platform/clock.ts";
import { orElse } from "../../platform/files.ts";
import { type Account, claimName, findAccount, sha256 } from "../../store/guests.ts";
import type { Span } from "../../tui/canvas.ts";
import { GUEST_LIMITS } from "../shell/guest.ts";
import type { Stage } from "../shell/stage.ts";
import { askFor } from "../shell/text_field.ts";

/** Letters and digits that are not easily mistaken for each other. Eight of them hold 39 bits. */
const CODE_SYMBOLS = "abcdefghjkmnpqrstuvwxyz23456789";
const ADVICE = "connect under another name, or ask the host to free this one";

/** A guest who has shown that their name is theirs. */
interface SignedIn extends Pick<Account, "name" | "folder"> {
  /** On the first visit of a guest without a key: the code that they return with. */
  newCode?: string;
}

/** Whether a key may log in under `name`: any key if the name is free, or else only its owner's. */
export function wantsKey(dataFolder: string, name: string, fingerprint: string): boolean {
  const owner = orElse(() => findAccount(dataFolder, name).owner, undefined);
  return owner === null || owner?.key === fingerprint;
}

/** Refuses a guest whose name is someone else's. Wrong codes count as wrong passwords do. */
export async function signIn(
  stage: Stage,
  dataFolder: string,
  { name: typedName, key, address }: Login,
  passwords: PasswordCheck,
): Promise<SignedIn> {
  const code = newCode();
  const proof = key === null ? { codeHash: hashOf(code) } : { key };
  const account = await claimName(dataFolder, typedName, proof, GUEST_LIMITS.names);
  const { name, owner } = account;
  if (owner === null) return key === null ? { ...account, newCode: code } : account;
  if (owner.key === key) return account;
  const holder = owner.key === undefined ? "the host" : "an SSH key that you have not shown";
  ensure(owner.codeHash !== undefined, `the name ${name} belongs to ${holder}; ${ADVICE}`);
  for (let mistake: Span[] = [];;) {
    const typed = await askFor("code", stage, () => {}, {
      title: "WELCOME BACK",
      lines: [
        `The name ${name} is taken. If it is yours, type the code`,
        "that you were shown on your first visit.",
        "",
        "Lost it? The host can free the name.",
        ...mistake,
      ],
      suggestion: "",
      escape: "leave",
    });
    ensure(typed !== null, `the name ${name} needs its code; ${ADVICE}`);
    ensure(!passwords.isLockedOut(address), "too many wrong codes; try again in a minute");
    // The owner is read again, since the host may have freed the name while the prompt was up.
    if (hashOf(typed) === findAccount(dataFolder, typedName).owner?.codeHash) return account;
    passwords.countWrong(address);
    mistake = ["", ["That is not the code.", { fg: stage.look.theme.warning }]];
  }
}

function newCode(): string {
  const symbol = (): string => CODE_SYMBOLS[freshSeed() % CODE_SYMBOLS.length];
  return "xxxx-xxxx".replaceAll("x", symbol);
}

/** Hashes a code, ignoring letter case, spaces and the hyphen. */
function hashOf(code: string): string {
  return sha256(code.toLowerCase().replace(/[\s-]/g, ""));
}
