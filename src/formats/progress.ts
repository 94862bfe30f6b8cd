/** The progress file: what one player has done in each challenge. */

import * as v from "valibot";
import { integer } from "../core/schema.ts";
import { type Challenge, isBetter, MOST_STARS, type Verdict } from "../games/challenge.ts";
import { formatFile, parseFile } from "./header.ts";

const entrySchema = v.object({
  id: v.string(),
  tries: integer(),
  /** The most stars that a try has earned. With 0, the challenge has not been passed. */
  stars: integer(0, MOST_STARS),
  /** The best total of a try that passed, or null. */
  best: v.nullable(v.number()),
});

const schema = v.object({ challenges: v.array(entrySchema) });

export type ChallengeProgress = v.InferOutput<typeof entrySchema>;
export type Progress = v.InferOutput<typeof schema>;

export const NO_PROGRESS: Progress = { challenges: [] };

export function parseProgress(document: unknown): Progress {
  return parseFile("progress", schema, document);
}

export function formatProgress(progress: Progress): string {
  return formatFile("progress", progress);
}

/** Returns the progress in the challenge `id`, which is all zeros before a first try. */
export function progressIn({ challenges }: Progress, id: string): ChallengeProgress {
  return challenges.find((entry) => entry.id === id) ?? { id, tries: 0, stars: 0, best: null };
}

/** Counts one try, and keeps its stars and total if they are the best. Null is a try given up. */
export function withTry(
  progress: Progress,
  challenge: Pick<Challenge, "id" | "measure">,
  verdict: Verdict | null,
): Progress {
  const held = progressIn(progress, challenge.id);
  const entry = { ...held, tries: held.tries + 1 };
  if (verdict?.passed) {
    entry.stars = Math.max(held.stars, verdict.stars);
    const isBest = held.best === null || isBetter(challenge, verdict.total, held.best);
    if (isBest) entry.best = verdict.total;
  }
  return { challenges: [...progress.challenges.filter((other) => other !== held), entry] };
}
