/** What Botcade needs in order to start. An old Deno loads this file too, so it imports nothing. */

/** In older versions `join` crashes, a bot cannot start, or a spinning bot outlives the arcade. */
const OLDEST_DENO = "2.9.0";
/** Deno panics if it has no handles left when it first listens for a signal. */
const SPARE_HANDLES = 8;

export const TOO_FEW_HANDLES = "there are too few file handles; raise `ulimit -n`";

/** Whether `error` is EMFILE or ENFILE, or our refusal for it. Deno may leave the code out. */
export function isOutOfHandles(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const isNamed = ["Too many open files", TOO_FEW_HANDLES].some((text) =>
    error.message.includes(text)
  );
  return isNamed || isOutOfHandles(error.cause);
}

/** Ends the program with a message if it cannot work here. */
export function checkRequirements(): void {
  const problem = versionProblem(Deno.version.deno) ?? handleProblem();
  if (problem === null) return;
  console.error(`botcade: ${problem}`);
  Deno.exit(1);
}

export function versionProblem(version: string): string | null {
  const [found, needed] = [version, OLDEST_DENO].map((text) => text.split(/\D/, 3).map(Number));
  const difference = found.map((part, index) => part - needed[index]).find((part) => part !== 0);
  if ((difference ?? 0) >= 0) return null;
  return `this is Deno ${version}, and ${OLDEST_DENO} or later is needed; ` +
    "run `deno upgrade`, or put `npx -y deno` in place of `deno`";
}

function handleProblem(): string | null {
  const files: Deno.FsFile[] = [];
  try {
    while (files.length < SPARE_HANDLES) files.push(Deno.openSync(import.meta.filename!));
    return null;
  } catch (error) {
    if (isOutOfHandles(error)) return TOO_FEW_HANDLES;
    throw error;
  } finally {
    for (const file of files) file.close();
  }
}
