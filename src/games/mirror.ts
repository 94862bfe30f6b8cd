/** A mirror is a copy of the game in a bot's process, which saves sending it each view whole. */

import type { Seat } from "../engine/outcome.ts";

/**
 * Keeps a `Mirror` in a sandboxed bot's process up to date, so that only changes cross the pipe.
 * The default export of the game's `bot/mirror.ts` makes the mirror.
 */
export interface MirrorFeed<State> {
  /** Every action there is; a mirror that runs ahead reports them by index. */
  actions: readonly unknown[];
  /** Returns the changes since the view of step `since`, or with null, all that `seat` may know. */
  update: (state: State, seat: Seat, since: number | null) => unknown;
}

/** A bot's own copy of what its seat can see. */
export interface Mirror<View = unknown> {
  receive(update: unknown): void;
  /** Valid until the next action. */
  view(): View;
  /**
   * Plays `action` on the copy. Returns its index in the feed's actions when the next view follows
   * from it alone, and -1 when the arcade must be asked what happened.
   */
  runAhead(action: unknown): number;
}
