import type { Lesson } from "../lesson.ts";
import { SCORING } from "./scoring.ts";
import { STEERING } from "./steering.ts";

/**
 * The lessons in their order. One bot grows through them all.
 * Each third star's limit is a total that a real bot has reached, so every star can be earned.
 */
export const LESSONS: readonly Lesson[] = [...STEERING, ...SCORING];
