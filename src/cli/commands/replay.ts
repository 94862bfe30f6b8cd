import { hasTerminal, openArcade } from "../../app/mod.ts";
import { watchReplay } from "../../app/replay/viewer.ts";
import { UsageError } from "../../core/refusal.ts";
import { userPath } from "../../platform/paths.ts";
import { readReplay } from "../../store/replays.ts";
import { type ArcadeFlags, arcadeOptions } from "../arcade_options.ts";
import { describeGame } from "../reports/figures.ts";
import { Output } from "../reports/output.ts";

interface ReplayFlags extends ArcadeFlags {
  verify?: boolean;
  json?: boolean;
  step?: number;
}

export async function replay(file: string, flags: ReplayFlags): Promise<number> {
  // Reading a replay re-runs it, so an altered one is refused here, with or without --verify.
  const recording = await readReplay(userPath(file));
  const { game, seed, seats, result } = recording;
  const bots = seats.map(({ bot, name }) => bot ?? name);
  const output = new Output(flags.ascii);
  if (flags.json) output.printJson({ game: game.id, seed, bots, ...result });
  else if (flags.verify) output.print(`verified: ${game.id}, ${describeGame(bots, seed, result)}`);
  else if (!hasTerminal()) throw new UsageError("watching needs a terminal; --verify does not");
  else {
    const options = arcadeOptions(flags);
    await openArcade(options, (arcade) => watchReplay(arcade, recording, flags.step));
  }
  return 0;
}
