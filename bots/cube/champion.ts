import { type CubeBot, matchingPresses } from "botcade/cube";

/** Answers the pair that runs out first. If any order of presses avoids a miss, this one does. */
export default {
  game: "cube",
  move: (view) => matchingPresses(view)[0] ?? null,
} satisfies CubeBot;
