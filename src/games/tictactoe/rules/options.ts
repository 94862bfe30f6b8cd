import { ensure } from "../../../core/schema.ts";
import { alternatives } from "../../../core/wording.ts";
import { defineOptions, oneOf, type OptionSet } from "../../../engine/options.ts";

export const MARKS = ["x", "o", "triangle", "square", "diamond", "heart", "plus", "ghost"] as const;
export type Mark = typeof MARKS[number];

export interface Options {
  mark1: Mark;
  mark2: Mark;
}

export const options: OptionSet<Options> = defineOptions<Options>({
  mark1: { about: `player 1's mark: ${alternatives(MARKS)}`, initial: "x", read: oneOf(MARKS) },
  mark2: { about: "player 2's mark, which must be another", initial: "o", read: oneOf(MARKS) },
}, ({ mark1, mark2 }) => {
  ensure(mark1 !== mark2, `mark1 and mark2 are both ${mark1}, and two players cannot share a mark`);
  return { mark1, mark2 };
});
