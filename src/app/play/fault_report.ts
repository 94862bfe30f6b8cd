import { gameWords } from "../../bots/lineup.ts";
import { DEFAULT_START_MS } from "../../bots/time_budget.ts";
import type { Settings } from "../../core/settings.ts";
import { DEFAULT_MOVE_MS } from "../../engine/bot.ts";
import type { FaultReport } from "../../engine/result.ts";
import type { Game } from "../../games/game.ts";
import { changedSettings } from "../../games/settings.ts";
import { commandPrefix, shellWord } from "../../platform/paths.ts";

/** What it takes to play a game of bots again. */
export interface Recipe {
  game: Game;
  settings: Settings;
  /** As typed, by seat. */
  bots: readonly string[];
  seed: number;
  moveMs: number;
  bankMs?: number;
  startMs?: number;
}

/** The command that shows the game of `recipe`. */
export function repeatCommand(recipe: Recipe): string {
  const { game, settings, bots, seed, moveMs, bankMs, startMs = DEFAULT_START_MS } = recipe;

  const words = [
    "auto",
    ...bots.flatMap((bot, seat) => [seat === 0 ? "--bot" : "--vs", bot]),
    ...gameWords(bots, game),
    ...changedSettings(game, settings).flatMap((pair) => ["--set", pair]),
    ...(moveMs === DEFAULT_MOVE_MS ? [] : ["--move-ms", `${moveMs}`]),
    ...(bankMs ? ["--bank-ms", `${bankMs}`] : []),
    ...(startMs === DEFAULT_START_MS ? [] : ["--start-ms", `${startMs}`]),
    ...["--seed", `${seed}`],
  ];
  return `${commandPrefix()} ${words.map(shellWord).join(" ")}`;
}

export function describeFault(bot: string, seed: number, fault: FaultReport): string {
  return `${bot} faulted (${fault.kind}) at step ${fault.step} of seed ${seed}: ${fault.message}`;
}
