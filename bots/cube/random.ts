import { type CubeBot, WALLS } from "botcade/cube";

const below = (limit: number): number => Math.floor(Math.random() * limit);

/** Presses any tile, about once a second. */
export default {
  game: "cube",
  move: () => below(5) === 0 ? { wall: WALLS[below(4)], row: below(4), column: below(4) } : null,
} satisfies CubeBot;
