import { now } from "../../platform/clock.ts";
import { isSameSecret } from "../secrets.ts";
import type { ConnectionLimits } from "./limits.ts";

/** Checks passwords, and locks out an address that has guessed wrong too often. */
export class PasswordCheck {
  /** Whether anyone may come in. */
  readonly isOpen: boolean;
  readonly #password: string;
  readonly #limits: ConnectionLimits;
  #wrongGuesses: { address: string; expiry: number }[] = [];

  constructor(password: string | null, limits: ConnectionLimits) {
    this.isOpen = password === null;
    this.#password = password ?? "";
    this.#limits = limits;
  }

  isLockedOut(address: string): boolean {
    const time = now();
    this.#wrongGuesses = this.#wrongGuesses.filter(({ expiry }) => expiry > time);
    const own = this.#wrongGuesses.filter((guess) => guess.address === address);
    return own.length >= this.#limits.wrongPasswords;
  }

  accepts(address: string, offered: string): boolean {
    if (this.isLockedOut(address)) return false;
    if (isSameSecret(offered, this.#password)) return true;
    this.countWrong(address);
    return false;
  }

  countWrong(address: string): void {
    this.#wrongGuesses.push({ address, expiry: now() + this.#limits.lockoutMs });
  }
}
