import { commandPrefix } from "../platform/paths.ts";

/** For the end of a command's `--help`. Each of `commands` starts with the command's name. */
export function examples(...commands: string[]): () => string {
  const heading = commands.length === 1 ? "Example" : "Examples";
  return () =>
    `\n${heading}:\n${commands.map((line) => `  ${commandPrefix()} ${line}`).join("\n")}`;
}

/** A shared flag for a command that groups its flags. Commander writes the group into the flag. */
export function ownCopy<Flag extends object>(flag: Flag): Flag {
  return Object.create(flag);
}
