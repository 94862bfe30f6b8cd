/** What the lobby lists for one visitor: two fixed rows, the open tables, and saved games. */

import { dayOf } from "../../formats/dates.ts";
import { nameKey } from "../../formats/names.ts";
import { hasRemoteSeat } from "../../formats/save.ts";
import type { Game } from "../../games/game.ts";
import { loadedGames } from "../../games/mod.ts";
import { timestamp } from "../../platform/clock.ts";
import { type OpenedGame, openSaves } from "../../store/saves.ts";
import { finishersOf } from "../challenges/daily_table.ts";
import type { Table } from "./table.ts";
import type { Visitor } from "./visitor.ts";

/** A line of the lobby's list. `out` leads to the arcade, or for the host back to the menu. */
export interface LobbyRow {
  subject: Table | OpenedGame | "open" | "out";
  game?: Game;
  title: string;
  players?: string;
  state?: string;
  /** Whether it has a seat for this visitor. */
  isInviting?: boolean;
  about: string;
  /** What Enter is called. */
  action: string;
}

export function fixedRows({ arcade }: Visitor): LobbyRow[] {
  const open: LobbyRow = {
    subject: "open",
    title: "OPEN A TABLE",
    about: "Choose a game. Friends or bots take the other seats",
    action: "select",
  };
  if (arcade.guest === null) {
    const about = "Stop the server, and go back to the menu";
    return [open, { subject: "out", title: "CLOSE THE LOBBY", about, action: "select" }];
  }
  const game = loadedGames().find(({ ui }) => ui.daily !== undefined);
  const leader = game && finishersOf(arcade.sharedFolder, game, dayOf(timestamp())).at(0);
  const daily = leader ? `, which ${leader.name} leads` : "";
  const about = `Every game, the rankings, and the daily run${daily}`;
  return [open, { subject: "out", title: "PLAY ALONE", about, action: "select" }];
}

export function tableRow({ name }: Visitor, table: Table): LobbyRow {
  const { game, names, seating, seating: { seats, openCount }, round, watchers } = table;
  const isAwaited = seating.seatOf(name) !== null;
  const isInviting = isAwaited || (table.isAdjustable && openCount > 0 && table.members.size > 0);
  // A bot's seat counts as free, since a person may take it.
  const free = seats.length - seating.people.length;
  const state = round !== null ? "playing" : free > 0 ? `${free} free` : "full";
  const players = seats.length === 2
    ? names.map((name) => name ?? "?").join(" vs ")
    : names.filter((name) => name !== null).join(", ");
  const row = { subject: table, game, title: table.title, players, isInviting };
  if (table.challenge?.rival.name === name) {
    const about = `${table.challenge.challenger.name} challenges you, and waits at the table`;
    return { ...row, state: "challenge", about, action: "accept" };
  }
  return {
    ...row,
    state: isAwaited ? "your seat" : state,
    about: [
      `${seats.length - openCount} of ${seats.length} seats taken`,
      ...(watchers.length > 0 ? [`${watchers.length} watching`] : []),
    ].join(", "),
    action: isAwaited || table.hasRoom ? "take a seat" : "watch",
  };
}

export function saveRow(saved: OpenedGame): LobbyRow {
  const { game, seats, restored } = saved;
  return {
    subject: saved,
    game,
    title: game.ui.title,
    players: seats.map(({ name }) => name).join(" vs "),
    state: "saved",
    about: `Your game, saved at step ${restored.steps}. Its seats are kept for the same names`,
    action: "go on with it",
  };
}

/** The visitor's games with other people that were broken off. */
export function tableSavesOf({ name, arcade }: Visitor): OpenedGame[] {
  return loadedGames().filter(({ realTime }) => !realTime)
    .flatMap((game) => openSaves(arcade.dataFolder, game))
    .filter((saved) =>
      hasRemoteSeat(saved) && saved.seats.some((seat) => nameKey(seat.name) === nameKey(name))
    );
}
