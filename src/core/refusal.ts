/** An error caused by bad input. Its message is written for the user, and needs no stack trace. */
export class Refusal extends Error {}

/** A refusal of what was typed on the command line. */
export class UsageError extends Refusal {}

/** The machine has run out of something, or is broken. No bot and no file is to blame. */
export class MachineFailure extends Refusal {}

/** Runs `work`, which may be async, and puts `context` before the message of any refusal. */
export function withContext<T>(context: string, work: () => T): T {
  return withRewording(work, (message) => `${context}: ${message}`);
}

/** Runs `work`, which may be async, and passes the message of any refusal through `reword`. */
export function withRewording<T>(work: () => T, reword: (message: string) => string): T {
  const rethrow = (error: unknown): never => {
    if (error instanceof Refusal) error.message = reword(error.message);
    throw error;
  };
  try {
    const result = work();
    return result instanceof Promise ? result.catch(rethrow) as T : result;
  } catch (error) {
    return rethrow(error);
  }
}

/** Returns the message of a refusal. Any other error is a bug, and is thrown again. */
export function reasonOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** Runs `action`. Returns why it was refused, or null if it was not. */
export function refusalOf(action: () => unknown): string | null {
  try {
    action();
    return null;
  } catch (error) {
    return reasonOf(error);
  }
}

/** Runs `read`, and turns any refusal into a `UsageError`. */
export function asUsageError<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new UsageError(reasonOf(error));
  }
}
