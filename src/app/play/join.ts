/** `join`: this terminal shows what the first window draws for it, and sends back its keys. */

import { reasonOf, Refusal } from "../../core/refusal.ts";
import type { Game } from "../../games/game.ts";
import { loadedGames } from "../../games/mod.ts";
import { connect, type Link } from "../../net/join/link.ts";
import { MAX_SIDE, type SecondWindowMessage } from "../../net/join/messages.ts";
import { findWaitingGame, type WaitingGame } from "../../net/join/waiting_games.ts";
import type { Size } from "../../tui/canvas.ts";
import type { Arcade } from "../shell/arcade.ts";
import { choose } from "../shell/dialogs.ts";
import type { Stage } from "../shell/stage.ts";

/** What the second window is told. `game` is unknown if the first window is a newer Botcade. */
export function firstWindowHasClosed(game: Game | undefined): string[] {
  const kept = game?.realTime ? [] : ["The game is kept: LOAD it there, then join again."];
  return ["The first window has closed.", ...kept];
}

/** Plays the second seat of a game that another window owns, until the player leaves. */
export async function joinGame(arcade: Arcade, first: WaitingGame): Promise<void> {
  for (let waiting: WaitingGame | null = first;; waiting = null) {
    let lines: string[];
    try {
      lines = await visit(arcade.stage, waiting ?? findWaitingGame(arcade.dataFolder));
    } catch (error) {
      lines = [`Cannot join: ${reasonOf(error)}.`];
    }
    const again = lines.length > 0 && await choose(arcade.stage, () => {}, {
      title: "NOT CONNECTED",
      lines,
      items: [["JOIN AGAIN", true], ["EXIT", false]],
      escape: ["exit", false],
    });
    if (!again) return;
  }
}

/** Returns what to tell the player of how the connection ended; nothing if they chose to leave. */
async function visit(stage: Stage, waiting: WaitingGame): Promise<string[]> {
  let isAnswered = false;
  let farewell = firstWindowHasClosed(loadedGames().find(({ id }) => id === waiting.game));
  const size = (): Size => ({
    width: Math.min(stage.size.width, MAX_SIDE),
    height: Math.min(stage.size.height, MAX_SIDE),
  });
  const window = { size: size(), ascii: stage.look.ascii, depth: stage.look.depth };
  const link: Link<SecondWindowMessage> = await connect(waiting, window, (message) => {
    if (message.type === "refused") throw new Refusal(message.reason);
    if (message.type === "goodbye") farewell = message.lines;
    else {
      const { text } = message;
      void stage.writeLent(text).then(() => link.send({ type: "shown", length: text.length }));
    }
    answer();
  });
  const answer = (): void => {
    isAnswered = true;
    stage.wake();
  };
  const closed = link.closed.finally(answer);
  try {
    const leaves = await choose(stage, () => {}, {
      title: "JOINING",
      lines: ["Waiting for the first window."],
      items: [["EXIT", true]],
      escape: ["exit", true],
      settled: () => isAnswered ? false : undefined,
    });
    if (leaves) return [];
    await stage.lend(closed, (event) => {
      const isInput = event.type === "key" || event.type === "mouse" || event.type === "paste";
      link.send(isInput ? event : { type: "resized", size: size() });
    });
  } finally {
    link.close();
  }
  const problem = await closed;
  if (problem !== null) throw new Refusal(problem);
  return farewell;
}
