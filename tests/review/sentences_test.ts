import assert from "node:assert/strict";
import { compareChances, compareOdds } from "../../src/games/review.ts";

const worth = (percent) => ({ action: null, value: percent / 100 });

Deno.test("a percentage takes the article that it has when read aloud", () => {
  for (let percent = 1; percent < 100; percent++) {
    const article = [8, 11, 18].includes(percent) || (percent >= 80 && percent < 90) ? "an" : "a";
    const chance = `${article} ${percent}% chance`;
    assert.equal(
      compareChances("Going up", worth(0), "left", worth(percent)),
      `Going up allowed a forced loss; left kept ${chance}.`,
    );
    assert.equal(
      compareOdds("a1", worth(percent), "b2", worth(percent)),
      `The shot at a1 had ${chance} of a hit; b2 had ${chance}.`,
    );
  }
});
