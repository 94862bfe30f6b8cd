import { botcade, type Scratch } from "./program.ts";

/**
 * The source of a Snake bot that runs `body` and then walks round a square of four cells, so that
 * it neither crashes nor, with luck, eats. `body` is line 3 of the file.
 */
export function circler(body = "", members = "") {
  return `export default {
  game: "snake", ${members} move(view, memory) {
    ${body};
    return ["up", "left", "down", "right"][view.step % 4];
  },
};`;
}

/** `auto --json` from seed 0, with so much time a move that a busy machine changes nothing. */
export function auto(folder: Scratch, bot: string, ...args: string[]) {
  const usual = ["--json", "--seed", "0", "--jobs", "1", "--move-ms", "20000"];
  return botcade(folder, "auto", "--bot", bot, ...usual, ...args);
}

export const SMALL = ["--set", "size=8x8", "--set", "dualSize=8x8"];
export const TEN_STEPS = ["--set", "steps=10"];
