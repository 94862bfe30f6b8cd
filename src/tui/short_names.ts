/** Shortens the names in a list, so that what tells them apart is left. */

import { cutStart, graphemes, shorten, shortenStart, textWidth } from "./text.ts";

/** A shared start is cut after a folder, or before a word. A number keeps the word before it. */
const START = /^.*(?:[/\\](?=.)|[-_ ?&](?=\p{L}))/su;
/** A shared end is cut where a word or a file's name begins. */
const END = /[-_ ./\\]\p{L}.*$/su;

/**
 * Drops what the names share, such as a folder and an extension. Only the names in the commonest
 * folder are shortened, so that a bundled bot among a class's entries does not prevent it. A name
 * stays whole if it would become the same as another.
 */
export function shortNames(names: readonly string[]): string[] {
  const byFolder = groupBy(names, (name) => /^.+?[/\\]/s.exec(name)?.[0] ?? "");
  const [group = []] = [...byFolder.values()].sort((a, b) => b.length - a.length);
  if (group.length < 2) return [...names];
  // The first name is tested a character further, since the patterns look at the next one.
  const start = START.exec(group[0].slice(0, sharedLength(group, 0) + 1))?.[0].length ?? 0;
  const rests = group.map((name) => name.slice(start));
  const sharedEnd = rests[0].slice(rests[0].length - sharedLength(rests, -1));
  const end = END.exec(sharedEnd)?.[0].length ?? 0;
  const shortened = new Map(group.map((name) => [name, name.slice(start, name.length - end)]));
  return names.map((name) => {
    const short = shortened.get(name);
    return short && !names.includes(short) ? short : name;
  });
}

/**
 * Cuts each name to `width` columns. A name keeps its start and a path its end, unless two would
 * then read alike: those keep their start and the place where they differ.
 */
export function cutNames(names: readonly string[], width: number): string[] {
  const cutAlone = (name: string): string =>
    (/[/\\]/.test(name) ? shortenStart : shorten)(name, width);
  const alike = groupBy(names, cutAlone);
  return names.map((name) => {
    const short = cutAlone(name);
    const others = alike.get(short)!.filter((other) => other !== name);
    return short === name || others.length === 0 ? short : cutAround(name, others, width);
  });
}

/** Cuts `name` to its start and the part from which it differs from the closest of `others`. */
function cutAround(name: string, others: readonly string[], width: number): string {
  const letters = graphemes(name);
  const shared = Math.max(...others.map((other) => sharedLength([letters, graphemes(other)], 0)));
  const [rest, half] = [letters.slice(shared).join(""), width >> 1];
  const end = textWidth(rest) <= half ? cutStart(name, half) : shorten(rest, half);
  const isInStart = textWidth(letters.slice(0, shared + 1).join("")) < width;
  return isInStart ? shorten(name, width) : shorten(name, width - textWidth(end)) + end;
}

/** Groups the distinct `names` by key. The library runs in Node 20, which lacks the built-in. */
function groupBy(names: readonly string[], keyOf: (name: string) => string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const name of new Set(names)) {
    const key = keyOf(name);
    groups.set(key, [...groups.get(key) ?? [], name]);
  }
  return groups;
}

/** How many characters all `texts` share, from their start (0) or from their end (-1). */
function sharedLength(texts: readonly (string | string[])[], from: 0 | -1): number {
  const isShared = (at: number): boolean =>
    texts.every((text) => text.at(at) !== undefined && text.at(at) === texts[0].at(at));
  let length = 0;
  while (isShared(from === 0 ? length : -1 - length)) length++;
  return length;
}
