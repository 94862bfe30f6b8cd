import { runMainMenu } from "../../app/menus/main_menu.ts";
import { openArcade } from "../../app/mod.ts";
import { setupToResume } from "../../app/play/setup.ts";
import { UsageError } from "../../core/refusal.ts";
import { userPath } from "../../platform/paths.ts";
import { type ArcadeFlags, arcadeOptions } from "../arcade_options.ts";
import { applySettings, namedGame } from "../game_options.ts";

interface PlayFlags extends ArcadeFlags {
  load?: string;
  set?: string[];
}

/** What only `--load` needs is imported late, so that the first screen does not wait for it. */
export async function play(gameId: string | undefined, flags: PlayFlags): Promise<number> {
  const named = namedGame(gameId);
  const saved = flags.load === undefined
    ? null
    : await (await import("../../store/loading.ts")).readSave(userPath(flags.load));
  const game = saved?.game ?? named;
  if (gameId !== undefined && game !== named) {
    throw new UsageError(`${flags.load} holds a game of ${game.id}, not of ${named.id}`);
  }
  const options = arcadeOptions(flags);
  const own = options.config.games[game.id];
  own.settings = applySettings(game, own.settings, flags.set);
  await openArcade(options, async (arcade) => {
    if (saved !== null) {
      const { playSeries } = await import("../../app/play/series.ts");
      await playSeries(arcade, setupToResume(saved), () => {});
    }
    await runMainMenu(arcade, game);
  });
  return 0;
}
