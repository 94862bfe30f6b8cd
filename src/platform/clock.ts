/** Milliseconds from a fixed moment, whatever happens to the date. */
export function now(): number {
  return performance.now();
}

/** The date and time, as files hold it. */
export function timestamp(): string {
  return new Date().toISOString();
}

/** Calls `callback` once after `ms`, and returns a function that cancels it. */
export function after(ms: number, callback: () => void): () => void {
  const timer = setTimeout(callback, Math.max(0, Math.ceil(ms)));
  return () => clearTimeout(timer);
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => after(ms, resolve));
}

/** Waits for `work` to settle, but no longer than `ms`. */
export function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const cancel = after(ms, resolve);
    void Promise.allSettled([work]).then(cancel).then(resolve);
  });
}

/** A seed for a game that was given none. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** `length` hexadecimal digits that nobody can guess. */
export function randomHex(length: number): string {
  const digits = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(digits, (digit) => (digit % 16).toString(16)).join("");
}
