export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Returns the index `by` places after `index`, wrapping round at either end. */
export function cycle(index: number, by: number, count: number): number {
  return ((index + by) % count + count) % count;
}

/** Returns the one of `values` that is `by` places after `value`, wrapping round at either end. */
export function cycleValue<T>(values: readonly T[], value: T, by: number): T {
  return values[cycle(values.indexOf(value), by, values.length)];
}
