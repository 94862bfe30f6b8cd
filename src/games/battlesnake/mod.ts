import { greets, readMove, requestOf } from "../../integrations/battlesnake/server.ts";
import type { GameModule } from "../game.ts";
import { type BattlesnakeTypes, rules } from "./rules/mod.ts";
import { towardMiddle } from "./ui/first_move.ts";
import { ui } from "./ui/mod.ts";
import { BattlesnakeScreen } from "./ui/screen.ts";

export const battlesnake: GameModule<BattlesnakeTypes> = {
  rules,
  ui,
  createScreen: (preferences) => new BattlesnakeScreen(preferences),
  bellEvents: ["died"],
  firstMove: ({ board, you }) => towardMiddle(board, you.head),
  bots: {
    demoBot: "champion",
    opponents: { EASY: "random", MEDIUM: "greedy", HARD: "champion" },
    notes: {
      random: "any safe move",
      greedy: "the nearest food",
      champion: "searches many turns ahead",
    },
  },
  adapters: {
    server: {
      name: "Battlesnake",
      caveat: null,
      greets,
      readMove,
      request: (state, call) => requestOf(state.view(call.seat), call),
    },
  },
};
