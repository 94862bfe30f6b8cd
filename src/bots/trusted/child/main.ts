/** The program that runs in a `--trusted` process: one game's rules, and the bots that play it. */

import { definitionOf } from "../../../engine/definition.ts";
import { TypedState } from "../../../engine/game_state.ts";
import { LOG_LINES_KEPT, type LogLine } from "../../../engine/log_book.ts";
import { listenToMarks } from "../../../engine/mark.ts";
import type { PlayerContext, PlayerSource } from "../../../engine/player.ts";
import type { GameTypes, Rules } from "../../../engine/rules.ts";
import { type SeatConfig, startMatch } from "../../../engine/start_match.ts";
import type { Mirror, MirrorFeed } from "../../../games/adapters.ts";
import { captureConsole, UncaughtErrors } from "../../sandbox/child/logging.ts";
import { markSender } from "../../sandbox/child/marking.ts";
import { Outbox } from "../../sandbox/child/outbox.ts";
import { exit, nextTick, prepareProcess, requestLines } from "../../sandbox/child/process.ts";
import type { Reply } from "../../sandbox/protocol.ts";
import type { Batch, GameModules, GameReport } from "../protocol.ts";
import { TrustedPlayer, Turn } from "./player.ts";

const modules: GameModules = JSON.parse(Deno.args[0]);
const rules: Rules<GameTypes> = (await import(modules.rules)).rules;
const viewsFor = await viewSourceOf(modules.mirror);
const outbox = new Outbox<GameReport | Reply>();
const turn = new Turn(outbox);
const toCurrentPlayer = {
  send(reply: Reply): void {
    if (reply.type === "log") turn.player?.log(reply.text);
    else if (reply.type === "uncaught") turn.player?.log(`uncaught: ${reply.message}`);
    else if (reply.type === "mark") turn.player?.mark(reply.mark);
  },
};
const uncaught = new UncaughtErrors(toCurrentPlayer, () => turn.calls);

type ViewSource = (context: PlayerContext) => () => unknown;

/** A game's mirror, if it has one, makes views faster than its rules do. */
async function viewSourceOf(urls: GameModules["mirror"]): Promise<ViewSource> {
  if (urls === null) return ({ state, seat }) => () => state.view(seat);
  const createMirror: () => Mirror = (await import(urls.mirror)).default;
  const feed: MirrorFeed<unknown> = (await import(urls.feed)).mirrorFeed;
  return ({ state, seat }) => {
    const [mirror, { data }] = [createMirror(), TypedState.of(rules, state)];
    let since: number | null = null;
    return () => {
      mirror.receive(feed.update(data, seat, since));
      since = state.steps;
      return mirror.view();
    };
  };
}

async function playBatch({ bots, games, settings, limits }: Batch): Promise<void> {
  const seats = bots.map((): SeatConfig => ({ kind: "bot", name: "" }));
  const setup = { game: definitionOf(rules), settings, seats };
  const players: TrustedPlayer[] = [];
  const sources = bots.map((_, seat): PlayerSource => ({
    createPlayer: (context) =>
      players[seat] = new TrustedPlayer(turn, context, limits, viewsFor(context)),
  }));
  for (const { seed, keepsReplay } of games) {
    const log: LogLine[] = [];
    const { match, thinkingTimes, recording } = startMatch(
      { ...setup, keepsMarks: keepsReplay },
      seed,
      sources,
      (line) => {
        if (log.length < LOG_LINES_KEPT) log.push(line);
      },
    );
    uncaught.startGame();
    listenToMarks(keepsReplay ? markSender(toCurrentPlayer) : null);
    for (const [seat, player] of players.entries()) await player.start(bots[seat]);
    const result = await match.run();
    for (const player of players) await player.finish();
    await nextTick();
    const report: GameReport = { type: "game", result, thinkingTimes, log };
    if (keepsReplay || result.fault !== undefined) {
      const { state, tracks, log, marks } = recording();
      report.replay = { state, tracks: tracks.map((track) => track.pack()), log, marks };
    }
    outbox.send(report);
  }
}

await prepareProcess(outbox);
Math.random = () => turn.player!.random.fraction();
captureConsole(toCurrentPlayer, () => turn.calls);
uncaught.listen();
outbox.send({ type: "done" });
for (const line of requestLines()) {
  outbox.busy = true;
  // The arcade plays that game again in the usual way, which tells the cause of an error.
  await playBatch(JSON.parse(line)).catch(() => exit(1));
  outbox.busy = false;
}
exit(0);
