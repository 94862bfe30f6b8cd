/** The `observation` in a move message, which gives a trained policy what it was trained on. */

import { Fault, type PlayerContext } from "../../engine/player.ts";
import type { Game } from "../../games/game.ts";
import type { RunOptions } from "../running_bot.ts";

/** Whether a program's answer to `start` is `{"observation": true}`. */
export function asksForObservations(readyLine: string): boolean {
  return /^\s*\{\s*"observation"\s*:\s*true\s*\}\s*$/.test(readyLine);
}

/** Returns a function that encodes what the seat is shown now, or the reason why none can. */
export function observationSource(
  game: Game,
  { state, seat }: PlayerContext,
  { sendsWholeViews }: RunOptions,
): (() => unknown) | Fault {
  if (game.createEncoder === null) {
    return new Fault("load", `it asks for observations, but ${game.id} has none`);
  }
  if (sendsWholeViews) {
    return new Fault("load", "it asks for observations, which need a replay and not only a view");
  }
  const { shape, size, actions, writePlanes, writeMask } = game.createEncoder(state);
  return () => {
    const [planes, mask] = [new Uint8Array(size), new Uint8Array(actions.length)];
    writePlanes(state, seat, planes, 0);
    writeMask(state, seat, mask, 0);
    return { shape, planes: planes.toBase64(), mask: [...mask], actions };
  };
}
