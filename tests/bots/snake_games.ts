import champion from "../../bots/champion.ts";
import { SnakeProjection } from "../../src/games/snake/bot/projection.ts";
import { rules, snakeSettings } from "../support/snake.ts";
import { hasSpareCells, isOneWay } from "./champion_invariants.ts";

export function newGame(settings: Record<string, string>, seed: number) {
  return rules.start(rules.options.parse(snakeSettings(settings)), seed, ["bot"]);
}

/** Lets a bot finish a game alone, on the views that it would get in the sandbox. */
export function playOut(state, bot = champion) {
  const projection = new SnakeProjection(state.board, 0);
  const memory = bot.start?.(projection.view(), { params: bot.params });
  while (rules.outcome(state) === null) rules.step(state, [bot.move(projection.view(), memory)]);
  const [score] = rules.scores(state);
  return { end: rules.outcome(state)!.end, steps: rules.steps(state), score };
}

/** Also counts the moves that break an invariant of the champion's, and its longest fast. */
export function playWatched(state) {
  let [broken, longestFast] = [0, 0];
  const result = playOut(state, {
    ...champion,
    move(view, memory) {
      const move = champion.move(view, memory);
      const { lastMeal } = state.board;
      const hasEaten = view.step === lastMeal && view.me.body.length === view.me.length;
      if (!isOneWay(view.me.head, move)) broken++;
      if (hasEaten && view.tail === "solid" && !hasSpareCells(view)) broken++;
      longestFast = Math.max(longestFast, view.step + 1 - lastMeal);
      return move;
    },
  });
  return { ...result, broken, longestFast };
}
