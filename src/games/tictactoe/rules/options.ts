import { Refusal } from "../../../core/refusal.ts";
import { readChoice, type Settings } from "../../../core/settings.ts";
import { type Mark, MARKS } from "../ui/marks.ts";

/** The option that holds each seat's mark. */
export const MARK_OPTIONS = ["mark1", "mark2"] as const;

export interface Options {
  /** By seat. */
  marks: readonly Mark[];
}

export function parseOptions(settings: Settings): Options {
  const marks = MARK_OPTIONS.map((option) => readChoice(option, settings[option], MARKS));
  if (marks[0] === marks[1]) {
    throw new Refusal(`mark1 and mark2 are both ${marks[0]}, and two players cannot share a mark`);
  }
  return { marks };
}
