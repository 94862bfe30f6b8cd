/** Where a command runs: its folder, its variables and its output. Tests give it their own. */

export type StreamName = "stdin" | "stdout" | "stderr";

export interface Surroundings {
  folder: string;
  variables: Readonly<Record<string, string>>;
  write(stream: "stdout" | "stderr", text: string): void;
}

let given: Surroundings | null = null;

/** Null while a command runs in the process's own surroundings. */
export function givenSurroundings(): Surroundings | null {
  return given;
}

/** Runs `work` in `surroundings`, which have no terminal. Only one such call may be under way. */
export async function runIn<T>(surroundings: Surroundings, work: () => Promise<T>): Promise<T> {
  given = surroundings;
  try {
    return await work();
  } finally {
    given = null;
  }
}
