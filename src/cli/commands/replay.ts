import type { Command } from "@commander-js/extra-typings";
import { hasTerminal, openArcade } from "../../app/mod.ts";
import { watchReplay } from "../../app/replay/viewer.ts";
import { UsageError } from "../../core/refusal.ts";
import type { UnrankedRecording } from "../../engine/start_match.ts";
import { displayPath, userPath } from "../../platform/paths.ts";
import { readReplay, readReplayUpTo } from "../../store/replays.ts";
import { commandContext, type CommandFlags } from "../context.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { chooseSeat, stateAt } from "../replay_step.ts";
import { describeGame } from "../reports/figures.ts";

interface ReplayFlags extends CommandFlags {
  verify?: boolean;
  view?: boolean;
  step?: number;
  html?: string;
  seat?: number;
}

export function addReplayCommand(parent: Command): void {
  parent.command("replay").description("play a recording back")
    .argument("<FILE>", "a replay; the last game of each kind is in replays/ in the data folder")
    .optionsGroup("Instead of watching:")
    .option("--verify", "re-run it without a screen, and check the result")
    .option("--html <OUT>", "write one web page that plays it")
    .option("--view", "print what a seat was shown at --step, as one line of JSON")
    .addOption(FLAGS.step).addOption(FLAGS.seat)
    .addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText(
      "after",
      examples(
        "replay lost.json --step 57",
        "replay lost.json --step 57 --view --seat 1",
        "replay won.json --html won.html",
      ),
    )
    .action((file, flags) => replay(file, flags));
}

async function replay(file: string, flags: ReplayFlags): Promise<void> {
  if (flags.seat !== undefined && !flags.view) throw new UsageError("--seat goes with --view");
  const { options, output } = commandContext({ ...flags, json: flags.json || flags.view });
  const printView = (recording: UnrankedRecording): void => {
    const state = stateAt(recording, flags.step);
    output.printJson(state.view(chooseSeat(state, flags.seat)));
  };
  if (flags.view && !flags.verify && flags.html === undefined) {
    return printView(readReplayUpTo(userPath(file), flags.step ?? 0));
  }
  // Reading a replay re-runs it, so an altered one is refused here, with or without --verify.
  const recording = readReplay(userPath(file));
  const { game, seed, seats, result } = recording;
  const bots = seats.map(({ bot, name }) => bot ?? name);
  const page = flags.html === undefined ? null : userPath(flags.html);
  if (page !== null) {
    const { writeReplayPage } = await import("../../web/write_replay.ts");
    await writeReplayPage(page, recording, flags.step);
  }
  if (flags.view) printView(recording);
  else if (flags.json) output.printJson({ game: game.id, seed, bots, ...result });
  else if (flags.verify) output.print(`verified: ${game.id}, ${describeGame(bots, seed, result)}`);
  else if (page !== null) output.print(`Wrote ${displayPath(page)}. Open it in a browser.`);
  else if (!hasTerminal()) throw new UsageError("watching needs a terminal; --verify does not");
  else {
    await openArcade(
      options,
      (arcade) => watchReplay(arcade, recording, flags.step, userPath(file)),
    );
  }
}
