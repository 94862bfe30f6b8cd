/** Exit statuses. */
export const STATUS = { done: 0, failed: 1, wrongUsage: 2 } as const;

/** Takes a command's exit status. A command that does not call it, and does not throw, is `done`. */
export type Finish = (status: number) => void;
