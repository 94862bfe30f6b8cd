// @ts-types="@types/ssh2"
import ssh2, { type AuthContext, type AuthenticationType, type PublicKeyAuthContext } from "ssh2";
import { orElse } from "../../platform/files.ts";
import { fingerprintOf } from "./host_key.ts";
import type { PasswordCheck } from "./passwords.ts";

/** Whether the key with this fingerprint is of any use for logging in under `name`. */
export type KeyFilter = (name: string, fingerprint: string) => boolean;

/**
 * One client's authentication. A key says who the guest is, and is optional. The password decides
 * whether they come in, with a key or without.
 */
export class Login {
  readonly address: string;
  name = "";
  /** The fingerprint of the key that the client has signed with. Null if it has proved none. */
  key: string | null = null;
  readonly #passwords: PasswordCheck;
  readonly #wantsKey: KeyFilter;

  constructor(address: string, passwords: PasswordCheck, wantsKey: KeyFilter) {
    this.address = address;
    this.#passwords = passwords;
    this.#wantsKey = wantsKey;
  }

  answer(attempt: AuthContext): void {
    this.name = attempt.username;
    if (attempt.method === "publickey" && this.key === null) return this.#answerKey(attempt);
    // An open server refuses the method "none" too, or no client would go on to offer its keys.
    const isLetIn = this.#passwords.isOpen ? attempt.method !== "none" : (
      attempt.method === "password" && typeof attempt.password === "string" &&
      this.#passwords.accepts(this.address, attempt.password)
    );
    if (isLetIn) attempt.accept();
    else attempt.reject(this.#methodsLeft);
  }

  /** `ssh` passes keyboard-interactive without a prompt if the server asks no question. */
  get #methodsLeft(): AuthenticationType[] {
    const last = this.#passwords.isOpen ? "keyboard-interactive" : "password";
    return this.key === null ? ["publickey", last] : [last];
  }

  /** A key that is of no use is refused, so that a client with several goes on to its next. */
  #answerKey(attempt: PublicKeyAuthContext): void {
    const { key: { algo, data }, blob, signature, hashAlgo } = attempt;
    const key = orElse(() => ssh2.utils.parseKey(`${algo} ${data.toString("base64")}`), null);
    if (!key || key instanceof Error || !this.#wantsKey(this.name, fingerprintOf(key))) {
      return attempt.reject(this.#methodsLeft);
    }
    // Without a signature the client only asks whether this key would do, which proves nothing.
    if (signature === undefined) return attempt.accept();
    // `verify` returns an error, and does not throw it, for a signature that it cannot read.
    if (key.verify(blob!, signature, hashAlgo) !== true) return attempt.reject(this.#methodsLeft);
    this.key = fingerprintOf(key);
    if (this.#passwords.isOpen) attempt.accept();
    else attempt.reject(this.#methodsLeft, true);
  }
}
