import { type BotFile, botNote, isBundled, lacksSandbox, listBots } from "../../bots/catalog.ts";
import { againstBot, NO_RECORDS } from "../../formats/records.ts";
import type { Game } from "../../games/game.ts";
import { orElse } from "../../platform/files.ts";
import { readRecords } from "../../store/records.ts";
import { shorten, tabulate } from "../../tui/text.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose } from "../shell/dialogs.ts";

/** A bot as a person's opponent. `level` is EASY, MEDIUM or HARD, or null for any other. */
interface Opponent extends BotFile {
  level: string | null;
}

const NOTE_WIDTH = 46;

/** The three levels, then the other bundled bots, then the dropped-in ones. */
export function listOpponents(game: Game): Opponent[] {
  const bots = listBots(game);
  const levels = Object.entries(game.bots.opponents ?? {}).flatMap(([level, name]) =>
    bots.filter((bot) => bot.name === name).map((bot) => ({ ...bot, level }))
  );
  const others = bots.filter(({ name }) => levels.every((bot) => bot.name !== name));
  return [...levels, ...others.map((bot) => ({ ...bot, level: null }))];
}

/** Asks for a person's opponent, with MEDIUM selected. Null if the player backs out. */
export function pickOpponent(
  arcade: Arcade,
  game: Game,
  backdrop: Backdrop,
): Promise<Opponent | null> {
  const records = orElse(() => readRecords(arcade.dataFolder), NO_RECORDS);
  const bots = offeredTo(arcade, listOpponents(game));
  const rows = bots.map((bot) => {
    const { wins = 0, losses = 0 } = againstBot(records, game.id, bot.label) ?? {};
    const isNamed = (bot.level?.toLowerCase() ?? bot.name) === bot.name;
    const note = `${isNamed ? "" : `${bot.name}: `}${noteOn(arcade, game, bot)}`;
    return [
      bot.level ?? bot.name,
      shorten(note, NOTE_WIDTH),
      wins + losses > 0 ? `${wins} : ${losses}` : "",
    ];
  });
  const selected = bots.findIndex(({ level }) => level === "MEDIUM");
  return pick(arcade, game, backdrop, { title: "CHOOSE AN OPPONENT", bots, rows, selected });
}

/** Asks for a bot for a game of bots alone. The one called `offered` is selected. */
export function pickBot(
  arcade: Arcade,
  game: Game,
  title: string,
  offered: string,
  backdrop: Backdrop,
): Promise<BotFile | null> {
  const bots = offeredTo(arcade, listBots(game));
  const rows = bots.map((bot) => [bot.name, noteOn(arcade, game, bot)]);
  const selected = bots.findIndex(({ name }) => name === offered);
  return pick(arcade, game, backdrop, { title, bots, rows, selected });
}

/** A guest is never offered a bot that would run without a sandbox. */
function offeredTo<Bot extends BotFile>({ guest }: Arcade, bots: Bot[]): Bot[] {
  return guest === null ? bots : bots.filter((bot) => !lacksSandbox(bot));
}

/** A bot's description. A guest gets none for the host's own bots, since it names their path. */
function noteOn({ guest }: Arcade, game: Game, bot: BotFile): string {
  return guest === null || isBundled(game, bot) ? botNote(game, bot) : "one of the host's own";
}

async function pick<Bot>(
  arcade: Arcade,
  game: Game,
  backdrop: Backdrop,
  list: { title: string; bots: readonly Bot[]; rows: string[][]; selected: number },
): Promise<Bot | null> {
  const { title, bots, rows, selected } = list;
  if (bots.length === 0) {
    arcade.warnings.push(`There are no bots for ${game.ui.title} in bots/.`);
    return null;
  }
  const labels = tabulate(rows, "llr").map((label) => label.trimEnd());
  return await choose<Bot | null>(arcade.stage, backdrop, {
    title,
    items: bots.map((bot, index) => [labels[index], bot]),
    selected,
    escape: ["back", null],
  });
}
