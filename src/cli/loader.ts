import { BotLoader, type LaunchOptions } from "../bots/load.ts";
import { Output } from "./reports/output.ts";

/** A loader that says on stderr when a bot is about to run without a sandbox. */
export function commandLoader(options: LaunchOptions): BotLoader {
  return new BotLoader({ ...options, warn: (line) => new Output().warn(line) });
}
