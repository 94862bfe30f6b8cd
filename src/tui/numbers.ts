export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Returns the index `by` places after `index`, wrapping round at either end. */
export function cycle(index: number, by: number, count: number): number {
  return ((index + by) % count + count) % count;
}
