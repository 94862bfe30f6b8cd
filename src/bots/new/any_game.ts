import type { BotOf } from "botcade/game";
import type game from "../../games/starter.ts";

export default {
  game: "connectfour",

  /** Called whenever this bot must act. `view.actions` lists the legal actions. */
  move(view) {
    // To do better, look at the rest of the view, and choose with care.
    return view.actions[Math.floor(Math.random() * view.actions.length)];
  },
} satisfies BotOf<typeof game>;
