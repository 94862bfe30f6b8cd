/** States and actions as JSON data. Bots' processes load this file too, so it uses no package. */

import { withArticle } from "../core/wording.ts";

/** This is below the depth at which a file is refused, since a save nests its state a few deep. */
const MAX_STATE_DEPTH = 24;

/** A deep copy. A bot's process has no `structuredClone`. */
export function copyJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** `value` as JSON text that does not depend on the order of its keys. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner) => {
    if (typeof inner !== "object" || inner === null || Array.isArray(inner)) return inner;
    return Object.fromEntries(Object.entries(inner).sort(([a], [b]) => a < b ? -1 : 1));
  });
}

/** Whether two values are the same JSON data, whatever the order of their keys. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const keys = Object.keys(a);
  return Array.isArray(a) === Array.isArray(b) && keys.length === Object.keys(b).length &&
    keys.every((key) => isSameJson(Reflect.get(a, key), Reflect.get(b, key)));
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null &&
    [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** Names the first part of `value` that JSON would lose, such as `state.seen is a Set`, or null. */
export function whyNotJson(value: unknown, path: string, depth = 0): string | null {
  if (value === null || typeof value === "string" || typeof value === "boolean") return null;
  if (typeof value === "number") return Number.isFinite(value) ? null : `${path} is ${value}`;
  if (typeof value !== "object") {
    return `${path} is ${value === undefined ? "undefined" : `a ${typeof value}`}`;
  }
  if (depth === MAX_STATE_DEPTH) {
    return `${
      path.split(/[.[]/, 2).join(".")
    } holds itself, or is over ${MAX_STATE_DEPTH} levels deep`;
  }
  const isList = Array.isArray(value);
  if (!isList && !isPlainObject(value)) {
    return `${path} is ${withArticle(String(value.constructor?.name))}`;
  }
  for (const [key, inner] of isList ? value.entries() : Object.entries(value)) {
    // A field that is undefined reads the same once JSON has dropped it.
    if (inner === undefined && !isList) continue;
    const problem = whyNotJson(inner, isList ? `${path}[${key}]` : `${path}.${key}`, depth + 1);
    if (problem !== null) return problem;
  }
  return null;
}

/** Finds the one of `values` that equals `wanted` as JSON, whatever the order of its keys. */
export function findJson<Value>(values: readonly Value[], wanted: unknown): Value | undefined {
  const text = sortedJson(wanted);
  return values.find((value) => sortedJson(value) === text);
}

/** Hashes `value` as JSON with FNV-1a, whatever the order of its keys. It is not cryptographic. */
export function fingerprint(value: unknown): string {
  const text = sortedJson(value);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
