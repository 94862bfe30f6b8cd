import type { Arcade } from "../shell/arcade.ts";
import type { Backdrop } from "../shell/dialogs.ts";
import { Quit } from "../shell/stage.ts";

/** Someone who can sit at a table: a guest, or the host who has invited one. */
export interface Visitor {
  name: string;
  arcade: Arcade;
  /** For a new guest without a key: the code that they return with. */
  newCode?: string;
  /** For the host: shows what to send to a friend. */
  showInvitation?(backdrop: Backdrop): Promise<void>;
}

/** Thrown through a guest's screens when their connection ends without their choosing. */
export class Dropped extends Quit {}

/** Thrown through the screens of all at a table when a game there begins or is broken off. */
export class TableChanged extends Error {}
