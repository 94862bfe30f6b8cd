/**
 * Makes `sort` work alike at every call. V8 changes to another algorithm once it has optimised the
 * caller, so a bot that shuffles by `sort(() => Math.random() - 0.5)` would not play a seed the same
 * way twice. V8 does not look through a proxy.
 */
export function keepSortRepeatable(): void {
  Array.prototype.sort = new Proxy(Array.prototype.sort, {});
}
