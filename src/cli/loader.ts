import { BotLoader, type LaunchOptions } from "../bots/load.ts";
import type { Output } from "./reports/output.ts";

/** Makes a loader that warns when a bot is about to run without a sandbox. */
export function commandLoader(
  { options, output }: { options: LaunchOptions; output: Output },
  changes: Partial<LaunchOptions> = {},
): BotLoader {
  return new BotLoader({ ...options, ...changes, warn: (line) => output.warn(line) });
}
