import { createHash, timingSafeEqual } from "node:crypto";
import { after } from "../../platform/clock.ts";
import type { ConnectionLimits } from "./limits.ts";

/** Checks passwords, and counts each address's recent wrong ones. */
export class PasswordCheck {
  /** Whether anyone may come in. */
  readonly isOpen: boolean;
  readonly #digest: Uint8Array;
  readonly #limits: ConnectionLimits;
  readonly #wrong = new Map<string, number>();
  readonly #timers = new Set<() => void>();

  constructor(password: string | null, limits: ConnectionLimits) {
    this.isOpen = password === null;
    this.#digest = digestOf(password ?? "");
    this.#limits = limits;
  }

  isLockedOut(address: string): boolean {
    return (this.#wrong.get(address) ?? 0) >= this.#limits.wrongPasswords;
  }

  accepts(address: string, offered: string): boolean {
    if (this.isLockedOut(address)) return false;
    if (timingSafeEqual(digestOf(offered), this.#digest)) return true;
    this.countWrong(address);
    return false;
  }

  /** Counts a wrong guess against `address` for a while. */
  countWrong(address: string): void {
    this.#count(address, 1);
    const cancel = after(this.#limits.lockoutMs, () => {
      this.#timers.delete(cancel);
      this.#count(address, -1);
    });
    this.#timers.add(cancel);
  }

  close(): void {
    for (const cancel of this.#timers) cancel();
  }

  #count(address: string, by: number): void {
    const count = (this.#wrong.get(address) ?? 0) + by;
    if (count > 0) this.#wrong.set(address, count);
    else this.#wrong.delete(address);
  }
}

/** Digests have one length, which a comparison in constant time needs. */
function digestOf(text: string): Uint8Array {
  return createHash("sha256").update(text).digest();
}
