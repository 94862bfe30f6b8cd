/**
 * Options whose value may name a file. Rules read no files, so the file's text is put into the
 * setting before they see it, and goes with the setting into saves and replays.
 */

import type { Settings } from "../core/settings.ts";
import type { Option } from "./options.ts";

export interface FileOption<Value = unknown> extends Option<Value> {
  file: {
    /** The values that name no file. */
    builtIn: readonly string[];
    /** Where such files lie in the data folder, and how their names end. */
    folder: string;
    extension: string;
    /** The options that have no effect once this one is changed. */
    overrides: readonly string[];
    /** Whether `text` is meant to be such a file, even a broken one. */
    recognises: (text: string) => boolean;
    /** Returns what `inspect` says of such a file. It refuses a broken one. */
    describe: (text: string) => { warnings: string[] } & Record<string, unknown>;
  };
}

export function isFileOption(option: Option | undefined): option is FileOption {
  return option !== undefined && "file" in option;
}

/** Returns the setting for the file that the user called `typed`. */
export function fileSetting(typed: string, text: string): string {
  return `file: ${typed}\n${text}`;
}

/** Returns the parts of a `fileSetting`, or null for any other setting. */
export function fileIn(setting: string): { typed: string; text: string } | null {
  const found = /^file: ([^\n]*)\n/.exec(setting);
  return found && { typed: found[1], text: setting.slice(found[0].length) };
}

/** Returns `settings` as a user would type them: each file by its name, without its text. */
export function asTyped(settings: Settings): Settings {
  return Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [key, fileIn(value)?.typed ?? value]),
  );
}
