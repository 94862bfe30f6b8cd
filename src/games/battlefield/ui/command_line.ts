import { findWord, likelyWord } from "../../../core/settings.ts";
import { alternatives, quote } from "../../../core/wording.ts";
import { WEAPON_NAMES } from "../rules/constants.ts";
import type { Attack } from "../rules/types.ts";

export const WORDS = ["PAUSE", "STAT", "HELP", "QUIT", "EXIT", "END"] as const;
export type Word = typeof WORDS[number];

/** The part of an attack that has been typed so far. */
interface Draft extends Partial<Attack> {
  digits: number;
}

type Reading = { word: Word } | { draft: Draft } | { mistake: string };

export function readLine(line: string): Reading {
  const word = findWord(line, WORDS);
  if (word !== undefined) return { word };
  const [, digits, rest] = /^(\d*)(.*)$/s.exec(line.replace(/[\s,]/g, "").toLowerCase())!;
  if (digits === "" && rest !== "") return { mistake: unknownWord(line.trim()) };
  if (digits.length > 4) return { mistake: `An attack is four digits, not ${digits.length}.` };
  const [a, b, c, d] = [...digits].map(Number);
  const draft: Draft = { digits: digits.length };
  if (digits.length >= 2) draft.from = { row: a, column: b };
  if (digits.length === 4) draft.to = { row: c, column: d };
  if (rest === "") return { draft };
  const found = quote(rest.toUpperCase());
  if (digits.length < 4) return { mistake: `An attack starts with four digits; found ${found}.` };
  const weapon = WEAPON_NAMES.find((name) => name[0] === rest);
  if (weapon === undefined) return { mistake: `The weapon is P, S or B, not ${found}.` };
  return { draft: { ...draft, weapon } };
}

function unknownWord(text: string): string {
  const likely = likelyWord(text, WORDS);
  return likely?.[0] === text[0].toUpperCase()
    ? `${quote(text)} is not a command. Did you mean ${likely}?`
    : `${quote(text)} is not an attack, nor ${alternatives(WORDS)}.`;
}
