import type { CommandUnknownOpts } from "@commander-js/extra-typings";
import { listVersions } from "../bots/catalog.ts";
import { userPath } from "../platform/paths.ts";

/** Lists the versions of the league that `--league` names, so that a label can name one. */
export async function loadLeagueFor(command: CommandUnknownOpts): Promise<void> {
  const { league } = command.opts() as { league?: string };
  if (league === undefined) return listVersions(new Map());
  const { frozenBots } = await import("../league/frozen_versions.ts");
  listVersions(frozenBots(userPath(league)));
}
