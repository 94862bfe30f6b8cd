import { closest, distance } from "fastest-levenshtein";
import { Refusal } from "./refusal.ts";
import { alternatives, quote } from "./wording.ts";

/** A game's options as people type them: `--set KEY=VALUE`. */
export type Settings = Readonly<Record<string, string>>;

/** Reads `text` as a whole number in a range. `name` is what a refusal calls it. */
export function readInteger(name: string, text: string, min: number, max: number): number {
  const value = /^\s*(-(?!0))?\d+\s*$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw new Refusal(`${name} must be a whole number from ${min} to ${max}, not ${quote(text)}`);
}

/** Reads `text` as `WxH`, with both sides from `min` to `max`. */
export function readSize(
  name: string,
  text: string,
  min: number,
  max: number,
): { width: number; height: number } {
  const sides = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text)?.slice(1).map(Number);
  if (sides?.every((side) => side >= min && side <= max)) {
    return { width: sides[0], height: sides[1] };
  }
  throw new Refusal(`${name} must be WxH, from ${min}x${min} to ${max}x${max}, not ${quote(text)}`);
}

/** Reads `text` as one of `choices`, in any letter case. */
export function readChoice<const Choice extends string>(
  name: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = findWord(text, choices);
  if (choice !== undefined) return choice;
  throw new Refusal(`${name} must be ${alternatives(choices)}, not ${quote(text)}`);
}

/** The one of `words` that `text` spells, ignoring letter case and outer spaces. */
export function findWord<Word extends string>(
  text: string,
  words: readonly Word[],
): Word | undefined {
  const wanted = text.trim().toLowerCase();
  return words.find((word) => word.toLowerCase() === wanted);
}

/** A typo changes at most this share of a long word's letters. */
const TYPO_SHARE = 0.4;

/** Returns the one of `words` that is the fewest edits from `text`, if `text` could be a typo. */
export function likelyWord(text: string, words: readonly string[]): string | undefined {
  if (words.length === 0) return undefined;
  const typed = text.slice(0, 200).toLowerCase();
  const nearest = closest(typed, words.map((word) => word.toLowerCase()));
  // Two edits are what swapping two letters takes. Only long words are allowed more.
  const allowed = Math.max(2, TYPO_SHARE * Math.max(typed.length, nearest.length));
  if (distance(typed, nearest) > Math.min(allowed, Math.ceil(typed.length / 2))) return undefined;
  return words.find((word) => word.toLowerCase() === nearest);
}

/** Returns the advice for an unknown word: the one that was probably meant, or else all `words`. */
export function suggestWord(text: string, words: readonly string[]): string {
  const likely = likelyWord(text, words);
  return likely === undefined ? `expected ${alternatives(words)}` : `did you mean "${likely}"?`;
}
