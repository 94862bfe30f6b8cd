import type { ArcadeOptions } from "../app/shell/arcade.ts";
import { type ArcadeFlags, arcadeOptions } from "./arcade_options.ts";
import { Output } from "./reports/output.ts";

export interface CommandFlags extends ArcadeFlags {
  json?: boolean;
}

/** What a command works with: its flags, the config with those laid over it, and its output. */
export interface CommandContext<Flags extends CommandFlags = CommandFlags> {
  flags: Flags;
  options: ArcadeOptions;
  output: Output;
}

export function commandContext<Flags extends CommandFlags>(flags: Flags): CommandContext<Flags> {
  const options = arcadeOptions(flags);
  return { flags, options, output: new Output({ ascii: options.config.ascii, json: flags.json }) };
}
