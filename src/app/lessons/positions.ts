/** The positions that lessons start from. They are drawn as for `fromPicture`. */

import { type Cell, fromPicture } from "botcade/snake";
import type { MatchSetup } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";

function rowsOf(picture: string): string[] {
  return picture.trim().split("\n").map((row) => row.replaceAll(" ", ""));
}

/** Returns `picture` and its three mirror images, so that no fixed list of moves passes. */
export function withMirrors(picture: string): string[] {
  const swap = (rows: string[], [one, other]: string): string[] =>
    rows.map((row) => row.replace(/./g, (it) => it === one ? other : it === other ? one : it));
  const rows = rowsOf(picture);
  const turned = swap(rows.map((row) => [...row].reverse().join("")), "<>");
  return [rows, turned, swap(rows.toReversed(), "^v"), swap(turned.toReversed(), "^v")]
    .map((image) => image.join("\n"));
}

/** Changes `setup` so that its game starts from `picture`. The seed places the later apples. */
export function startingFrom(
  picture: string,
  setup: MatchSetup<Game>,
  seed: number,
): MatchSetup<Game> {
  const { width, me, rivals, apples } = fromPicture(picture);
  const edge = "#".repeat(width + 2);
  const rows = rowsOf(picture).map((row) => `#${row.replace(/[A-H]/g, "@")}#`);
  const settings = { ...setup.settings, level: ["start", edge, ...rows, edge, "end"].join("\n") };
  const opening = setup.game.start(settings, seed, setup.seats.map(({ kind }) => kind));
  const numberOf = ({ x, y }: Cell): number => y * width + x;
  const snakes = [me, ...rivals]
    .map(({ body, length, heading }) => ({ body: body.map(numberOf), length, heading }));
  const state = { ...opening.save() as object, snakes, apples: apples.map(numberOf) };
  return { ...setup, settings, state };
}
