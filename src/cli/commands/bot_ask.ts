import { type Command, Option } from "@commander-js/extra-typings";
import { askAfresh, askAlongReplay, type BotReply } from "../../bots/ask.ts";
import { type BotFile, kindOfBot } from "../../bots/bot_file.ts";
import { entryOf } from "../../bots/entries.ts";
import { findTypedBot } from "../../bots/lineup.ts";
import type { Question } from "../../bots/running_bot.ts";
import { UsageError } from "../../core/refusal.ts";
import { alternatives, counted } from "../../core/wording.ts";
import type { Seat } from "../../engine/outcome.ts";
import type { PlayerSource } from "../../engine/player.ts";
import type { UnrankedRecording } from "../../engine/start_match.ts";
import { type OpenedPosition, passes } from "../../formats/position.ts";
import type { Game } from "../../games/game.ts";
import { userPath } from "../../platform/paths.ts";
import { readReplayOrPosition } from "../../store/replays.ts";
import { commandContext, type CommandFlags } from "../context.ts";
import { FLAGS } from "../flags.ts";
import { examples, GROUP } from "../help.ts";
import { commandLoader } from "../loader.ts";
import { chooseSeat, stateAt } from "../replay_step.ts";
import { describeReply } from "../reports/bot_reply.ts";
import { Output } from "../reports/output.ts";
import { type Finish, STATUS } from "../status.ts";

interface AskFlags extends CommandFlags {
  step?: number;
  seat?: number;
  fresh?: boolean;
  inspect?: boolean;
}

/** How a bot is asked about a file, which is a replay or a position. */
interface Query {
  game: Game;
  step: number;
  ask(bot: PlayerSource): Promise<BotReply>;
  /** Words that compare the bot's action with what the file holds. */
  remarkOn(action: unknown): string;
}

export function addBotAsk(parent: Command, finish: Finish): void {
  parent.command("ask").description(
    "ask a bot what it would do at one step of a replay, or in a position",
  )
    .argument("<BOT>", 'a name, a path, a URL or "exec:COMMAND"')
    .argument("<FILE>", "a replay, a position, a view, or one Battlesnake request")
    .addOption(FLAGS.step).addOption(FLAGS.seat)
    .addOption(
      new Option("--fresh", "do not show the bot the replay's earlier views first")
        .helpGroup(GROUP.position),
    )
    .optionsGroup("Debugging:")
    .option("--inspect", "wait for a debugger on loopback, and lift the time limits")
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs).addOption(FLAGS.startMs)
    .addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addOption(FLAGS.league)
    .addHelpText(
      "after",
      examples(
        "bot ask mine lost.json --step 57",
        "bot ask mine request.json",
        "bot ask 'mine?depth=4' lost.json --step 57 --seat 1 --inspect",
      ),
    )
    .action(async (bot, file, flags) => finish(await botAsk(bot, file, flags)));
}

async function botAsk(label: string, path: string, flags: AskFlags): Promise<number> {
  const found = readReplayOrPosition(userPath(path), flags.step ?? 0);
  const isReplay = "tracks" in found;
  const { game, step, ask, remarkOn } = isReplay
    ? queryOfReplay(found, entryOf(label).label, flags)
    : queryOfPosition(found, flags);
  const context = commandContext(flags);
  const { output } = context;
  const file = await findTypedBot(label, game, commandLoader(context));
  const question: Question = { step, ...(flags.inspect && debugging(file, output)) };
  // Under a debugger the bot gets a bank that cannot run out, which lifts the limit and leaves its
  // `moveMs` as it was.
  const noLimits = { bankMs: Number.MAX_SAFE_INTEGER, startMs: Number.MAX_SAFE_INTEGER };
  using loader = commandLoader(context, {
    ...flags.inspect && noLimits,
    question,
    sendsWholeViews: !isReplay,
  });
  const bot = await loader.load(file);
  try {
    if (bot.game !== game) {
      throw new UsageError(`${label} plays ${bot.game.id}, but ${path} is a game of ${game.id}`);
    }
    const reply = await ask(bot);
    const { action, marks, log, fault, departures } = reply;
    output.printJson({ action, marks, log, fault });
    output.print(...describeReply(reply, remarkOn));
    if (departures.length > 0) {
      output.warn(
        `${label} differs from the replay at ${counted(departures.length, "earlier step")}, ` +
          `from step ${departures[0]}. Whatever it remembers of its own moves is out of date.`,
      );
    }
    if (fault === undefined) return STATUS.done;
    output.warn(`${label} faulted (${fault.kind}) at step ${fault.step}: ${fault.message}`);
    return STATUS.failed;
  } finally {
    bot.close();
  }
}

function queryOfReplay(recording: UnrankedRecording<Game>, label: string, flags: AskFlags): Query {
  const { game, seed, result } = recording;
  const { step, fresh } = flags;
  if (step === undefined) {
    throw new UsageError(`give --step N; the replay ends at step ${result.steps}`);
  }
  const seat = seatToAsk(recording, label, step, flags.seat);
  return {
    game,
    step,
    ask: (bot) =>
      fresh
        ? askAfresh(bot, stateAt(recording, step), seat, { seed })
        : askAlongReplay(bot, recording, seat, step),
    remarkOn(action): string {
      const recorded = recordedAction(recording, seat, step);
      if (recorded === undefined) return "";
      if (JSON.stringify(action) === JSON.stringify(recorded)) return ", as in the replay";
      return `; the replay has ${recorded === null ? "none" : JSON.stringify(recorded)}`;
    },
  };
}

function queryOfPosition(position: OpenedPosition, flags: AskFlags): Query {
  const { game, state, seat, good, bad } = position;
  const step = state.steps;
  if ((flags.step ?? step) !== step || (flags.seat ?? seat) !== seat) {
    throw new UsageError(`the file holds one view, of step ${step}; leave out --step and --seat`);
  }
  return {
    game,
    step,
    ask: (bot) => askAfresh(bot, state, seat),
    remarkOn: (action) =>
      (good ?? bad) === undefined
        ? ""
        : `, which ${passes(position, action) ? "passes" : "is bad"}`,
  };
}

/**
 * Chooses the seat to ask about. By default it is the seat that this bot held, if that one acts.
 */
function seatToAsk(recording: UnrankedRecording, label: string, step: number, given?: Seat): Seat {
  const state = stateAt(recording, step);
  const { toAct } = state;
  const withoutParams = (bot = ""): string => bot.replace(/\?[^?]*$/, "");
  const held = (matches: (bot?: string) => boolean): Seat | undefined =>
    toAct.find((seat) => matches(recording.seats[seat].bot));
  const own = held((bot) => bot === label) ??
    held((bot) => withoutParams(bot) === withoutParams(label));
  const seat = chooseSeat(state, given ?? own);
  if (toAct.includes(seat)) return seat;
  throw new UsageError(
    toAct.length === 0
      ? `the game is over at step ${step}; its last move was made at step ${step - 1}`
      : `seat ${seat} does not act at step ${step}; try --seat ${alternatives(toAct.map(String))}`,
  );
}

function debugging(file: BotFile, output: Output): Partial<Question> {
  if (kindOfBot(file) !== "module") {
    output.warn(`${file.label} has no time limit now. Attach its own language's debugger.`);
    return {};
  }
  return {
    onInspector: (url) =>
      output.warn(
        `Debugger listening on ${url}`,
        `Attach from chrome://inspect or your editor, at ${new URL(url).host}. It stops at a`,
        "`debugger` line or a breakpoint in this move. Ctrl-C leaves.",
      ),
  };
}

/**
 * Returns the action that the replay has, or undefined at the step of a fault that ended the game.
 */
function recordedAction({ result, tracks }: UnrankedRecording, seat: Seat, step: number): unknown {
  const track = tracks[seat];
  return step < result.steps ? track.at(step - (result.steps - track.length)) : undefined;
}
