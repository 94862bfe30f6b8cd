import type { ArcadeOptions } from "../app/arcade.ts";
import { dataFolder } from "../host/paths.ts";
import { DEFAULT_MOVE_MS } from "../store/bots.ts";
import { readConfig } from "../store/config.ts";

export interface ArcadeFlags {
  saves?: string;
  ascii?: boolean;
  seed?: number;
  moveMs?: number;
}

/** The config, with the flags laid over it. */
export async function arcadeOptions(flags: ArcadeFlags): Promise<ArcadeOptions> {
  const folder = dataFolder(flags.saves);
  const config = await readConfig(folder);
  config.ascii ||= flags.ascii ?? false;
  const { seed = null, moveMs = DEFAULT_MOVE_MS } = flags;
  return { dataFolder: folder, config, seed, moveMs };
}
