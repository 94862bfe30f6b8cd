/**
 * The names of a site's files. A page's name follows from what it shows, and from nothing else in
 * the contest, so an address never comes to show another bot or another game.
 */

import { createHash } from "node:crypto";
import type { ContestSummary, EntrantSummary, GameSummary } from "../../arena/summary.ts";
import { gameById } from "../../games/mod.ts";

export const INDEX_FILE = "index.html";
/** The folder that holds all of the site's files except index.html. */
export const PAGES = "pages";
export const STYLE_FILE = "botcade.css";
export const PLAYER_FILE = "player.js";
/** The script by which a league's pages update themselves. */
export const UPDATER_FILE = "updater.js";
/** Matches the page of a bot or a game, and the draft of one that a killed writer has left. */
export const PAGE_FILE = /^\.?(bot|game)-[\w-]*\.html(\.draft)?$/;

const LONGEST_SLUG = 40;

/** Returns 16 hexadecimal digits that stand for `facts`. */
export function digest(...facts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 16);
}

/**
 * By entrant, a word for its file and its anchors. A name of small letters and digits is its own
 * slug. Any other also gets a digest, which includes the id if two entrants have that name.
 */
export function slugsOf(entrants: readonly EntrantSummary[]): string[] {
  const byName = Map.groupBy(entrants, ({ name }) => name);
  return entrants.map(({ name, id }) => {
    const words = (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join("_").slice(-LONGEST_SLUG);
    if (byName.get(name)!.length > 1) return `${words}-${digest(name, id)}`;
    return words === name ? name : `${words}-${digest(name)}`;
  });
}

export function botFile(slug: string): string {
  return `bot-${slug}.html`;
}

/** The result is part of the name, since a timeout can end a rerun of the same game otherwise. */
export function gameFile(summary: ContestSummary, game: GameSummary): string {
  const { seed, ids, result: { steps, scores, ranks, end } } = game;
  const rules = [summary.game, gameById(summary.game).file?.fingerprint];
  const settings = Object.entries(summary.settings).sort();
  const players = [ids, seatNames(summary, game)];
  return `game-${digest(rules, settings, seed, players, [steps, scores, ranks, end])}.html`;
}

/** By seat, the name on a game's page. In a league it has the version, as in `ann@3`. */
export function seatNames({ entrants }: ContestSummary, game: GameSummary): string[] {
  return game.seats.map((entrant, seat) =>
    entrants[entrant].name + (game.versions === undefined ? "" : `@${game.versions[seat]}`)
  );
}
