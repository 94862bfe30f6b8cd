import type { Game } from "../../games/game.ts";
import { TWO_WINDOWS_ITEM } from "../../games/menu_items.ts";
import type { MenuItem } from "../../games/ui.ts";
import type { Arcade } from "../shell/arcade.ts";
import type { Backdrop } from "../shell/dialogs.ts";

/** An item that the arcade adds to a game's own. */
export interface FriendItem {
  label: string;
  about: string;
  run(backdrop: Backdrop): Promise<void>;
}

/** A menu in which two people can play also gets the ways to meet from two terminals. */
export function withFriends(
  arcade: Arcade,
  game: Game,
  items: readonly MenuItem[],
): readonly (MenuItem | FriendItem)[] {
  const isForTwo = (item: MenuItem): boolean =>
    "play" in item && item.play.filter((kind) => kind !== "bot").length === 2;
  if (!items.some(isForTwo)) return items;
  const all = items.includes(TWO_WINDOWS_ITEM) ? items : [...items, TWO_WINDOWS_ITEM];
  const { guest, invite } = arcade;
  if (guest !== null) {
    const about = "Play the other guests";
    const table = { label: "OPEN A TABLE", about, run: () => guest.openTable(game) };
    return all.map((item) => item === TWO_WINDOWS_ITEM ? table : item);
  }
  if (invite === undefined) return all;
  const run = (backdrop: Backdrop): Promise<void> => invite(game, backdrop);
  return [...all, { label: "INVITE A FRIEND", about: "They need only ssh", run }];
}
