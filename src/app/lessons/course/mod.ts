import type { Lesson } from "../lesson.ts";
import { SCORING } from "./scoring.ts";
import { STEERING } from "./steering.ts";

/**
 * The lessons in their order. One bot grows through them all.
 * A third star takes as good a total as a measured bot has had, and so all can be earned.
 */
export const LESSONS: readonly Lesson[] = [...STEERING, ...SCORING];
