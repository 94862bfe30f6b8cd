import { type CubeBot, tileAt, WALLS } from "botcade/cube";

export default {
  game: "cube",

  // Called five times a second. Return {wall, row, column}, or null for no press.
  move(view) {
    // Press the first tile that differs from its mirror image and is not locked.
    for (const wall of WALLS) {
      for (let row = 0; row < 4; row++) {
        for (let column = 0; column < 4; column++) {
          const { msLeft, locked } = tileAt(view, { wall, row, column });
          if (msLeft !== null && !locked) return { wall, row, column };
        }
      }
    }
    // To do better, go by msLeft, or try matchingPresses from "botcade/cube".
    return null;
  },
} satisfies CubeBot;
