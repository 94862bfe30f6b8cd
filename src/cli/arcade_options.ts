import type { ArcadeOptions } from "../app/shell/arcade.ts";
import { DEFAULT_MOVE_MS } from "../engine/bot.ts";
import { EVERY_ADDRESS } from "../net/addresses.ts";
import { dataFolder } from "../platform/paths.ts";
import { readConfig } from "../store/config.ts";

export interface ArcadeFlags {
  saves?: string;
  ascii?: boolean;
  seed?: number;
  moveMs?: number;
  bankMs?: number;
  startMs?: number;
}

/** The config, with the flags laid over it. */
export function arcadeOptions(flags: ArcadeFlags): ArcadeOptions {
  const folder = dataFolder(flags.saves);
  const config = readConfig(folder);
  config.ascii ||= flags.ascii ?? false;
  const { seed = null, moveMs = DEFAULT_MOVE_MS, bankMs = 0, startMs } = flags;
  return { dataFolder: folder, config, seed, moveMs, bankMs, startMs, networkHost: EVERY_ADDRESS };
}
