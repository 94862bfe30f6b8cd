import * as fc from "fast-check";
import { newGame } from "botcade/engine";
import { levelText } from "../../support/snake.ts";

/** A level with scattered walls. Its starts share one open row, so none is walled off. */
const level = fc.record({
  width: fc.integer({ min: 9, max: 13 }),
  height: fc.integer({ min: 1, max: 10 }),
  marks: fc.array(fc.constantFrom(" ", " ", " ", "#"), { minLength: 130, maxLength: 130 }),
  openRow: fc.nat(9),
}).map(({ width, height, marks, openRow }) =>
  levelText(Array.from({ length: height }, (_, y) => {
    if (y === openRow % height) return "@@ @@@@@@".padEnd(width);
    return marks.slice(y * width, (y + 1) * width).join("");
  }))
);

const size = fc.tuple(fc.integer({ min: 6, max: 11 }), fc.integer({ min: 6, max: 11 }))
  .map((sides) => sides.join("x"));

/** What `newGame` takes: any level or none, edges, tail rule, apple rule and number of seats. */
export const anySetup = fc.record({
  seed: fc.nat(),
  seats: fc.constantFrom(1, 1, 2, 2, 3, 4, 5, 6, 7, 8),
  options: fc.record({
    level: fc.oneof(level, level, fc.constant("none")),
    size,
    dualSize: size,
    edges: fc.constantFrom("wall", "wrap"),
    tail: fc.constantFrom("leaves", "solid"),
    apples: fc.constantFrom("reachable", "anywhere"),
  }),
});

/** Plays `bot` in every seat, and yields the game before each step, with that step's moves. */
export function* playThrough(setup, bot) {
  const game = newGame("snake", setup);
  const seats = [...game.scores.keys()];
  const memories = seats.map((seat) => bot.start?.(game.view(seat)));
  while (game.outcome === null) {
    const moves = seats.map((seat) =>
      game.toAct.includes(seat) ? bot.move(game.view(seat), memories[seat]) : null
    );
    yield { game, moves };
    game.step(moves);
  }
}
