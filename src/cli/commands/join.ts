import type { Command } from "@commander-js/extra-typings";
import { openArcade } from "../../app/mod.ts";
import { joinGame } from "../../app/play/join.ts";
import { findWaitingGame } from "../../net/join/waiting_games.ts";
import { commandContext, type CommandFlags } from "../context.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";

export function addJoin(parent: Command): void {
  parent.command("join").description("take a seat that waits on this machine")
    .argument("[CODE]", "which game, if several wait")
    .addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", examples("join"))
    .action((code, flags) => join(code, flags));
}

async function join(code: string | undefined, flags: CommandFlags): Promise<void> {
  const { options } = commandContext(flags);
  const waiting = findWaitingGame(options.dataFolder, code);
  await openArcade(options, (arcade) => joinGame(arcade, waiting));
}
