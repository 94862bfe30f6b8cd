import type { Game } from "../games/game.ts";
import { gameById } from "../games/all.ts";

/** A stretch of one game in the README's film. */
export interface Clip {
  game: Game;
  bots: string[];
  options: Record<string, string>;
  /** The step at which the clip begins. */
  from: number;
  steps: number;
  stepMs: number;
  caption: string;
}

export const CLIPS: readonly Clip[] = [
  {
    game: gameById("snake"),
    bots: ["champion"],
    // A replay keeps the marks of its last steps, so the game stops soon after the clip.
    options: { steps: "14100" },
    from: 14000,
    steps: 90,
    stepMs: 50,
    caption: "the champion shows its route",
  },
  {
    game: gameById("snake"),
    bots: ["medium", "medium", "greedy", "medium", "greedy", "medium"],
    options: { level: "colosseum", steps: "600" },
    from: 400,
    steps: 60,
    stepMs: 70,
    caption: "a party in one of sixteen levels",
  },
  {
    game: gameById("battleships"),
    bots: ["champion", "density"],
    options: {},
    from: 44,
    steps: 9,
    stepMs: 500,
    caption: "a bot shows its odds",
  },
  {
    game: gameById("battlesnake"),
    bots: ["greedy", "greedy", "greedy", "greedy"],
    options: { ruleset: "royale" },
    from: 36,
    steps: 22,
    stepMs: 140,
    caption: "by the official rules",
  },
  {
    game: gameById("battlefield"),
    bots: ["champion", "medium"],
    options: {},
    from: 12,
    steps: 4,
    stepMs: 800,
    caption: "two hidden armies",
  },
  {
    game: gameById("cube"),
    bots: ["champion"],
    options: {},
    from: 300,
    steps: 20,
    stepMs: 100,
    caption: "a mirror puzzle against the clock",
  },
];
