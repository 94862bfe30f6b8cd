import assert from "node:assert/strict";
import { newGame } from "botcade/engine";
import { review } from "../../../src/games/battlesnake/review.ts";

Deno.test("a review calls a loss forced only where its judge can prove that", () => {
  const sentenceFor = (seats, ruleset) => {
    const view = newGame("battlesnake", { seed: 1, seats, options: { ruleset } }).view(0);
    return review.explain(view, { action: "up", value: 0 }, { action: "left", value: 0.3 });
  };
  assert.match(sentenceFor(2, "standard"), /^Going up allowed a forced loss; /);
  assert.match(sentenceFor(4, "standard"), /^Going up left almost no chance; /);
  assert.match(sentenceFor(2, "constrictor"), /^Going up left almost no chance; /);
});
