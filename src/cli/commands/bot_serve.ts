import type { Command } from "@commander-js/extra-typings";
import { kindOfBot } from "../../bots/bot_file.ts";
import type { GameRecorder } from "../../bots/http/game_recorder.ts";
import type { HostedResult, Latency } from "../../bots/http/hosted_game.ts";
import { BotServer, defaultMaxGames, IDLE_MS, MAX_TIMEOUT_MS } from "../../bots/http/server.ts";
import { SpareBots } from "../../bots/http/spare_bots.ts";
import { findTypedBot } from "../../bots/lineup.ts";
import { asUsageError, reasonOf, UsageError, withContext } from "../../core/refusal.ts";
import { readChoice } from "../../core/settings.ts";
import { counted } from "../../core/wording.ts";
import { gameById } from "../../games/mod.ts";
import { GAME_ID, INFO } from "../../integrations/battlesnake/host.ts";
import { makeFolder, removeQuietly } from "../../platform/files.ts";
import { displayPath, userPath } from "../../platform/paths.ts";
import { beforeSignalExit, coreCount } from "../../platform/process.ts";
import { addReplay } from "../../store/replays.ts";
import { commandContext, type CommandFlags } from "../context.ts";
import { FLAGS, portNumber, repeatable, splitPair, wholeNumber } from "../flags.ts";
import { examples, GROUP } from "../help.ts";
import { commandLoader } from "../loader.ts";
import { Output } from "../reports/output.ts";

const INFO_KEYS = Object.keys(INFO);
/** How much of a game's id is printed. It is enough of a UUID to tell games apart. */
const ID_LENGTH = 8;

interface BotServeFlags extends CommandFlags {
  port: number;
  listen: string;
  marginMs: number;
  maxGames?: number;
  record?: string;
  info?: string[];
}

export function addBotServe(parent: Command): void {
  parent.command("serve").description(`serve a ${GAME_ID} bot over HTTP`)
    .argument("<BOT>", 'a name, a path or "exec:COMMAND"')
    .optionsGroup(GROUP.network)
    .option("--port <N>", "the port to listen on; 0 is any free one", portNumber, 8000)
    .addOption(FLAGS.listen)
    .option(
      "--margin-ms <N>",
      "what each timeout leaves for the network",
      wholeNumber(0, MAX_TIMEOUT_MS),
      100,
    )
    .optionsGroup("The snake:")
    .option(
      "--max-games <N>",
      "how many games at once (default: 4 a core, up to 16)",
      wholeNumber(1, 256),
    )
    .option("--record <DIR>", "write a replay of each game into this folder")
    .option("--info <KEY=VALUE>", `its ${INFO_KEYS.join(", ")}; may be repeated`, repeatable)
    .addOption(FLAGS.startMs).addOption(FLAGS.json).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText(
      "after",
      examples(
        "bot serve mine --record ladder",
        "bot serve 'mine?depth=6' --listen 0.0.0.0 --info 'color=#ff8800'",
      ),
    )
    .action((bot, flags) => botServe(bot, flags));
}

async function botServe(label: string, flags: BotServeFlags): Promise<void> {
  const context = commandContext(flags);
  const { output } = context;
  const info = readInfo(flags.info ?? []);
  const folder = flags.record === undefined ? undefined : userPath(flags.record);
  if (folder !== undefined) withContext(displayPath(folder), () => makeFolder(folder));
  // The server keeps each request's own timeout, so the bot's process gets the longest there is.
  using loader = commandLoader(context, { moveMs: MAX_TIMEOUT_MS });
  const file = await findTypedBot(label, gameById(GAME_ID), loader);
  if (kindOfBot(file) === "server") throw new UsageError(`${label} is a server already`);
  const first = await loader.load(file);
  await using spares = new SpareBots(first, () => loader.load(file));
  if (first.game.id !== GAME_ID) {
    throw new UsageError(`${label} plays ${first.game.id}; only a ${GAME_ID} bot can be served`);
  }
  const cores = coreCount();
  const { maxGames = defaultMaxGames(cores) } = flags;
  await spares.prepare(maxGames);
  await using server = new BotServer(flags.listen, flags.port, {
    spares,
    info,
    marginMs: flags.marginMs,
    maxGames,
    cores,
    idleMs: IDLE_MS,
    log: (id, step, text) => output.warn(`[game ${id.slice(0, ID_LENGTH)}, step ${step}] ${text}`),
    warn: (text) => output.warn(text),
    record: folder === undefined ? undefined : replayWriter(folder, file.label, output),
    onEnd(id, result, replay): void {
      output.printJson({ id, ...result, replay });
      output.print(...describeEnd(id, result, replay));
    },
  });
  beforeSignalExit(() => server.recordUnfinished());
  const { host, port } = server.address;
  const url = `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const capacity = `in up to ${counted(maxGames, "game")} at once`;
  output.printJson({ host, port });
  output.print(`${first.name} is playing at ${url}, ${capacity}. Ctrl-C stops it.`);
  await server.finished;
}

/** Makes the writer of replays. A dropped game's is replaced if its `/end` comes after all. */
function replayWriter(
  folder: string,
  bot: string,
  output: Output,
): (recorder: GameRecorder) => Promise<string | undefined> {
  const written = new WeakMap<GameRecorder, string>();
  return async (recorder) => {
    const recording = recorder.recording(bot);
    if (recording === null) return undefined;
    try {
      const [earlier, path] = [written.get(recorder), await addReplay(folder, recording)];
      written.set(recorder, path);
      if (earlier !== undefined) removeQuietly(earlier);
      return displayPath(path);
    } catch (error) {
      output.warn(`A replay was not written: ${reasonOf(error)}`);
      return undefined;
    }
  };
}

function readInfo(pairs: readonly string[]): Record<string, string> {
  return Object.fromEntries(pairs.map((pair) => {
    const [key, value] = splitPair("--info", pair);
    return [asUsageError(() => readChoice("the key of --info", key, INFO_KEYS)), value];
  }));
}

function describeEnd(id: string, result: HostedResult, replay: string | undefined): string[] {
  const { seat, winner, scores, steps, missed, latency, engineLatency } = result;
  const verdict = winner === null ? "ended" : winner === seat ? "won" : "lost";
  const misses = missed === 0 ? "" : `, ${counted(missed, "move")} missed`;
  const times = ({ meanMs, slowestMs }: Latency): string =>
    `mean ${meanMs} ms, slowest ${slowestMs} ms`;
  const ending = `${verdict} at step ${steps} with a score of ${scores[seat]}${misses}`;
  const atEngine = engineLatency ? `; at the engine: ${times(engineLatency)}` : "";
  return [
    `game ${id.slice(0, ID_LENGTH)}: ${ending}`,
    ...latency ? [`  latency: ${times(latency)}${atEngine}`] : [],
    ...replay ? [`  replay: ${replay}`] : [],
  ];
}
