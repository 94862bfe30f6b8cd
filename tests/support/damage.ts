import * as fc from "fast-check";
import { Refusal } from "../../src/core/refusal.ts";

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** What `read` gives, or null if it refuses in words. Any other error is a failure. */
export async function unlessRefused<T>(read: () => T | Promise<T>): Promise<T | null> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal && !/\[object|^$/.test(error.message)) return null;
    throw error;
  }
}

const ODD_VALUES = [
  ...[null, true, false, 0, 1, 2, -1, 0.5, 27, 201, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 1e300],
  ...["", "1", "__proto__", "constructor", "\x1b[2J\n", "界😀".repeat(40), "window", "bot"],
  ...[[], [[]], [null], {}, { toString: 1, valueOf: 1 }, { winner: 1, end: "wall" }],
];

/** Each place in `value`, grouped so that the cells of a board do not crowd out the other fields. */
function placesIn(value, path: string[] = [], groups = new Map<string, string[][]>()) {
  if (typeof value !== "object" || value === null) return groups;
  for (const key of Object.keys(value)) {
    const place = [...path, key];
    const group = place.join(".").replace(/\b\d+\b/g, "#");
    groups.set(group, groups.get(group) ?? []).get(group)!.push(place);
    placesIn(value[key], place, groups);
  }
  return groups;
}

const valueAt = (document, path: string[]) => path.reduce((inner, key) => inner[key], document);

/** One of `documents`, with one field removed, retyped, nudged, or taken from a field like it. */
export function damaged(documents: unknown[]) {
  const groups = Map.groupBy(
    documents.flatMap((document) =>
      [...placesIn(document)].map(([group, paths]) => ({ group, document, paths }))
    ),
    ({ group }) => group,
  );
  return fc.noBias(fc.tuple(
    fc.constantFrom(...groups.keys()),
    fc.array(fc.nat(), { minLength: 4, maxLength: 4 }),
    fc.constantFrom("remove", "repeat", "nudge", "borrow", "borrow", "replace", "replace"),
    fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...ODD_VALUES) }, fc.jsonValue()),
  )).map(([group, picks, change, odd]) => {
    const [target, donor] = [0, 2].map((at) => {
      const { document, paths } = groups.get(group)![picks[at] % groups.get(group)!.length];
      return { document, path: paths[picks[at + 1] % paths.length] };
    });
    const copy = viaJson(target.document);
    const [parent, key] = [valueAt(copy, target.path.slice(0, -1)), target.path.at(-1)!];
    const old = parent[key];
    if (change === "remove") Array.isArray(parent) ? parent.splice(+key, 1) : delete parent[key];
    else if (change === "repeat" && Array.isArray(parent)) parent.push(old);
    else if (change === "borrow") parent[key] = valueAt(donor.document, donor.path);
    else if (change === "nudge" && typeof old === "number") parent[key] += picks[3] % 2 ? 1 : -1;
    else parent[key] = change === "nudge" ? JSON.stringify(old) : odd;
    return viaJson(copy);
  });
}

/** Any bytes, or those of one of `texts` with a stretch cut out and a few put in. */
export function garbled(texts: string[]) {
  const signs = fc.string({ unit: fc.constantFrom(...'{}[]",:\\/*-.e019 \u00a0\n\0') })
    .map((text) => new TextEncoder().encode(text));
  const bytes = fc.oneof(fc.uint8Array(), signs);
  return fc.oneof(bytes, {
    weight: 4,
    arbitrary: fc.noBias(fc.tuple(fc.constantFrom(...texts), fc.nat(), fc.nat(6), bytes))
      .map(([text, place, removed, added]) => {
        const whole = new TextEncoder().encode(text);
        const at = place % whole.length;
        return Uint8Array.from([...whole.slice(0, at), ...added, ...whole.slice(at + removed)]);
      }),
  });
}

/** `FUZZ=50` makes each property try fifty times as many cases, and other ones. */
export function runs(count: number) {
  const factor = Number(Deno.env.get("FUZZ") ?? 1);
  return { seed: factor, numRuns: count * factor, endOnFailure: true };
}
