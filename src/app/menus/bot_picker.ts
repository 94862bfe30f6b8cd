import type { BotFile } from "../../bots/bot_file.ts";
import { botNote, isBundled, lacksSandbox, listBots } from "../../bots/catalog.ts";
import { againstBot } from "../../formats/records.ts";
import type { Game } from "../../games/game.ts";
import { DEFAULT_GAME } from "../../games/mod.ts";
import { recordsOrNone } from "../../store/records.ts";
import { shorten, tabulate } from "../../tui/text.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose } from "../shell/dialogs.ts";

/** A bot as a person's opponent. `level` is EASY, MEDIUM or HARD, or null for any other. */
interface Opponent extends BotFile {
  level: string | null;
}

/** The player's own side in a duel, which Tab swaps while they pick the opponent. */
interface Side {
  describe(): string;
  swap(): void;
}

interface Picker<Bot> {
  side?: Side;
  title: string;
  list(): Bot[];
  /** Whether `bot` is the one that is selected at first. */
  isOffered(bot: Bot): boolean;
  rowOf(bot: Bot): string[];
}

const NOTE_WIDTH = 46;

/** The three levels, then the other bundled bots, then the dropped-in ones. */
export function listOpponents(game: Game): Opponent[] {
  const bots = listBots(game);
  const levels = Object.entries(game.bots.opponents ?? {}).flatMap(([level, name]) =>
    bots.filter((bot) => bot.name === name).map((bot) => ({
      ...bot,
      level,
      alias: aliasOf(level, name),
    }))
  );
  const others = bots.filter(({ name }) => levels.every((bot) => bot.name !== name));
  return [...levels, ...others.map((bot) => ({ ...bot, level: null }))];
}

/** What the bot of a level is called in play, such as "EASY greedy". */
function aliasOf(level: string, name: string): string {
  return level.toLowerCase() === name ? level : `${level} ${name}`;
}

/** Asks for a person's opponent, with MEDIUM selected. Null if the player backs out. */
export function pickOpponent(
  arcade: Arcade,
  game: Game,
  backdrop: Backdrop,
  side?: Side,
): Promise<Opponent | null> {
  const records = recordsOrNone(arcade.dataFolder);
  return pick<Opponent>(arcade, game, backdrop, {
    title: "CHOOSE AN OPPONENT",
    side,
    list: () => listOpponents(game),
    isOffered: ({ level }) => level === "MEDIUM",
    rowOf(bot): string[] {
      const { wins = 0, losses = 0 } = againstBot(records, game.id, bot.label) ?? {};
      const isNamed = (bot.level?.toLowerCase() ?? bot.name) === bot.name;
      const note = `${isNamed ? "" : `${bot.name}: `}${noteOn(arcade, game, bot)}`;
      return [
        bot.level ?? bot.name,
        shorten(note, NOTE_WIDTH),
        wins + losses > 0 ? `${wins} : ${losses}` : "",
      ];
    },
  });
}

/** Asks for a bot for a game of bots alone. The one called `offered` is selected. */
export function pickBot(
  arcade: Arcade,
  game: Game,
  title: string,
  offered: string,
  backdrop: Backdrop,
): Promise<BotFile | null> {
  return pick<BotFile>(arcade, game, backdrop, {
    title,
    list: () => listBots(game),
    isOffered: ({ name }) => name === offered,
    rowOf: (bot) => [bot.name, noteOn(arcade, game, bot)],
  });
}

/** Leaves out, for a guest, the bots that would run without a sandbox. */
export function offeredTo<Bot extends BotFile>({ guest }: Arcade, bots: Bot[]): Bot[] {
  return guest === null ? bots : bots.filter((bot) => !lacksSandbox(bot));
}

/** A bot's description. A guest gets none for the host's own bots, since it names their path. */
function noteOn({ guest }: Arcade, game: Game, bot: BotFile): string {
  return guest === null || isBundled(game, bot) ? botNote(game, bot) : "one of the host's own";
}

/** Asks for one of the bots. After the lessons it asks again, with the learner's bot selected. */
async function pick<Bot extends BotFile>(
  arcade: Arcade,
  game: Game,
  backdrop: Backdrop,
  picker: Picker<Bot>,
): Promise<Bot | null> {
  const bots = offeredTo(arcade, picker.list());
  if (bots.length === 0) {
    arcade.warnings.push(`There are no bots for ${game.ui.title} in bots/.`);
    return null;
  }
  const { side } = picker;
  const labels = tabulate(bots.map(picker.rowOf), "llr").map((label) => label.trimEnd());
  // The lessons write a file and run it, which a guest must not do.
  const hasLessons = game === DEFAULT_GAME && arcade.guest === null;
  const picked = await choose<Bot | "lessons" | null>(arcade.stage, backdrop, {
    title: picker.title,
    get lines(): string[] {
      return side === undefined ? [] : [side.describe()];
    },
    shortcuts: side && [{ key: "tab", label: "swap sides", answer: () => void side.swap() }],
    items: [
      ...bots.map((bot, index) => [labels[index], bot] as const),
      ...hasLessons ? [["WRITE YOUR OWN", "lessons"] as const] : [],
    ],
    selected: bots.findIndex(picker.isOffered),
    escape: ["back", null],
  });
  if (picked !== "lessons") return picked;
  const { offerLessons } = await import("../lessons/write_your_own.ts");
  const written = await offerLessons(arcade, backdrop);
  const isOffered = written === null ? picker.isOffered : ({ path }: Bot) => path === written.path;
  return await pick(arcade, game, backdrop, { ...picker, isOffered });
}
