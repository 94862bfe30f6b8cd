import { defineOptions, oneOf, type OptionSet } from "../../../engine/options.ts";

export const HINTS = ["first", "on", "off"] as const;
export type Hints = typeof HINTS[number];

/** How many toggles `hints=first` guides. */
export const GUIDED_TOGGLES = 5;

export interface Options {
  /** Hints change only what the screen shows, so they are no part of the state. */
  hints: Hints;
}

export const options: OptionSet<Options> = defineOptions<Options>({
  hints: {
    about: `which toggles show their answer: the first ${GUIDED_TOGGLES}, all (on) or none (off)`,
    initial: "first",
    read: oneOf(HINTS),
  },
});

/** The table of scores with hints. Released files use this name, and all their games had hints. */
export const HINTED_TABLE = "All scores";

/** Returns a game's ranking table. `first` counts as no hints, since it gains few points. */
export function rankingTable({ hints }: Options): string {
  return hints === "on" ? HINTED_TABLE : "Without hints";
}
