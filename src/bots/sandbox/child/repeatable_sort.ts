/**
 * A script for each realm, which makes `sort` work alike at every call. V8 changes to another
 * algorithm once it has optimised the caller, so a bot that shuffles by
 * `sort(() => Math.random() - 0.5)` would not play a seed the same way twice. V8 does not look
 * through a proxy.
 */
export const REPEATABLE_SORT = "Array.prototype.sort = new Proxy(Array.prototype.sort, {});";
