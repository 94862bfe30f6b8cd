import type { Arcade } from "../shell/arcade.ts";
import type { Backdrop } from "../shell/dialogs.ts";

/** Someone who can sit at a table: a guest, or the host who has invited one. */
export interface Visitor {
  name: string;
  arcade: Arcade;
  /** For a new guest without a key: the code that they return with. */
  newCode?: string;
  /** For a guest: ends their connection, and tells them why. */
  disconnect?(reason: string): void;
  /** For the host: shows what to send to a friend. */
  showInvitation?(backdrop: Backdrop): Promise<void>;
}
