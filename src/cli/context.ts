import type { ArcadeOptions } from "../app/shell/arcade.ts";
import { DEFAULT_MOVE_MS } from "../engine/bot.ts";
import { EVERY_ADDRESS } from "../net/addresses.ts";
import { dataFolder } from "../platform/paths.ts";
import { readConfig } from "../store/config.ts";
import { Output } from "./reports/output.ts";

/** The flags that mean the same in every command that has them. */
export interface CommandFlags {
  saves?: string;
  ascii?: boolean;
  json?: boolean;
  seed?: number;
  moveMs?: number;
  bankMs?: number;
  startMs?: number;
}

/** What a command works with: its flags, the config with those laid over it, and its output. */
export interface CommandContext<Flags extends CommandFlags = CommandFlags> {
  flags: Flags;
  options: ArcadeOptions;
  output: Output;
}

export function commandContext<Flags extends CommandFlags>(flags: Flags): CommandContext<Flags> {
  const { saves, ascii = false, json, seed = null, moveMs = DEFAULT_MOVE_MS, bankMs = 0, startMs } =
    flags;
  const folder = dataFolder(saves);
  const config = readConfig(folder);
  config.ascii ||= ascii;
  return {
    flags,
    options: {
      dataFolder: folder,
      config,
      seed,
      moveMs,
      bankMs,
      startMs,
      networkHost: EVERY_ADDRESS,
    },
    output: new Output({ ascii: config.ascii, json }),
  };
}
