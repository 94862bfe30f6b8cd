import champion from "../../bots/champion.ts";
import { rules, snakeSettings } from "../support/snake.ts";

export function newGame(size: string, apples: string, seed: number) {
  return rules.start(rules.options.parse(snakeSettings({ size, apples })), seed, ["bot"]);
}

/** The invariant, written out apart from the bot's own tables. */
export function isOneWay({ x, y }, move: string) {
  return move === (y % 2 === 0 ? "right" : "left") || move === (x % 2 === 0 ? "up" : "down");
}

/** Lets the champion finish a game alone, and counts what its promises are about. */
export function playOut(state, choose = champion.move) {
  const memory = champion.start(rules.view(state, 0));
  let [wrongWay, longestFast] = [0, 0];
  while (rules.outcome(state) === null) {
    const view = rules.view(state, 0);
    const move = choose(view, memory);
    if (!isOneWay(view.me.head, move)) wrongWay++;
    longestFast = Math.max(longestFast, view.step + 1 - state.board.lastMeal);
    rules.step(state, [move]);
  }
  return { end: rules.outcome(state)!.end, steps: rules.steps(state), wrongWay, longestFast };
}
