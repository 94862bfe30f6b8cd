/** Exit statuses. */
export const STATUS = { done: 0, failed: 1, wrongUsage: 2 } as const;

/** Takes a command's exit status. If it is not called, the status is `done`. */
export type Finish = (status: number) => void;
