import { type Command, Option } from "@commander-js/extra-typings";
import { kindOf } from "../../bots/catalog.ts";
import { entryOf } from "../../bots/entries.ts";
import { BotServer, IDLE_MS, MAX_TIMEOUT_MS } from "../../bots/http/server.ts";
import { SpareBots } from "../../bots/http/spare_bots.ts";
import { findBots } from "../../bots/lineup.ts";
import { asUsage, UsageError } from "../../core/refusal.ts";
import { readChoice } from "../../core/settings.ts";
import { counted } from "../../core/wording.ts";
import type { Result } from "../../engine/bot.ts";
import { gameById } from "../../games/mod.ts";
import { GAME_ID, INFO } from "../../integrations/battlesnake/host.ts";
import { type ArcadeFlags, arcadeOptions } from "../arcade_options.ts";
import { FLAGS, integer, portFlag, repeatable, splitPair } from "../flags.ts";
import { examples, GROUP } from "../help.ts";
import { Output } from "../reports/output.ts";
import { commandLoader } from "../loader.ts";
import { type Finish, STATUS } from "../status.ts";

const INFO_KEYS = Object.keys(INFO);
/** How much of a game's id is printed. It is enough of a UUID to tell games apart. */
const ID_LENGTH = 8;

interface ServeFlags extends ArcadeFlags {
  port: number;
  listen: string;
  marginMs: number;
  maxGames: number;
  info?: string[];
  json?: boolean;
}

export function addBotServe(parent: Command, finish: Finish): void {
  parent.command("serve").description(`serve a ${GAME_ID} bot over HTTP`)
    .argument("<BOT>", 'a name, a path or "exec:COMMAND"')
    .addOption(portFlag(8000)).addOption(FLAGS.listen)
    .optionsGroup(GROUP.network)
    .addOption(
      new Option("--margin-ms <N>", "what each timeout leaves for the network")
        .argParser(integer(0, MAX_TIMEOUT_MS)).default(100),
    )
    .optionsGroup("The snake:")
    .addOption(
      new Option("--max-games <N>", "how many games at once").argParser(integer(1, 256))
        .default(16),
    )
    .option("--info <KEY=VALUE>", `its ${INFO_KEYS.join(", ")}; may be repeated`, repeatable)
    .addOption(FLAGS.startMs).addOption(FLAGS.json).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText(
      "after",
      examples(
        "bot serve mine",
        "bot serve 'mine?depth=6' --listen 0.0.0.0 --info 'color=#ff8800'",
      ),
    )
    .action(async (bot, flags) => finish(await botServe(bot, flags)));
}

async function botServe(label: string, flags: ServeFlags): Promise<number> {
  // The server keeps each request's own timeout, so the bot's process gets the longest there is.
  const options = { ...arcadeOptions(flags), moveMs: MAX_TIMEOUT_MS };
  const output = new Output(options.config.ascii);
  const info = readInfo(flags.info ?? []);
  using loader = commandLoader(options);
  const [file] = await findBots([entryOf(label)], gameById(GAME_ID), loader);
  if (kindOf(file) === "server") throw new UsageError(`${label} is a server already`);
  const first = await loader.load(file);
  await using spares = new SpareBots(first, () => loader.load(file));
  if (first.game.id !== GAME_ID) {
    throw new UsageError(`${label} plays ${first.game.id}; only a ${GAME_ID} bot can be served`);
  }
  await using server = new BotServer(flags.listen, flags.port, {
    spares,
    info,
    marginMs: flags.marginMs,
    maxGames: flags.maxGames,
    idleMs: IDLE_MS,
    log: (id, step, text) => output.warn(`[game ${id.slice(0, ID_LENGTH)}, step ${step}] ${text}`),
    warn: (text) => output.warn(text),
    onEnd: (id, result, missed) =>
      flags.json
        ? output.printJson({ id, ...result, missed })
        : output.print(`game ${id.slice(0, ID_LENGTH)}: ${describeEnd(result, missed)}`),
  });
  const { host, port } = server.address;
  const url = `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  if (flags.json) output.printJson({ host, port });
  else output.print(`${first.name} is playing at ${url}. Ctrl-C stops it.`);
  await server.finished;
  return STATUS.done;
}

function readInfo(pairs: readonly string[]): Record<string, string> {
  return Object.fromEntries(pairs.map((pair) => {
    const [key, value] = splitPair("--info", pair);
    return [asUsage(() => readChoice("the key of --info", key, INFO_KEYS)), value];
  }));
}

function describeEnd({ seat, winner, scores, steps }: Result, missed: number): string {
  const verdict = winner === null ? "ended" : winner === seat ? "won" : "lost";
  const misses = missed === 0 ? "" : `, ${counted(missed, "move")} missed`;
  return `${verdict} at step ${steps} with a score of ${scores[seat]}${misses}`;
}
