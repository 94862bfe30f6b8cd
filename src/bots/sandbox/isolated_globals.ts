/**
 * The globals of an isolated realm. They are the parts of ECMAScript that cannot run code later, run
 * code from a string, or be handed an object from outside, as a `Proxy` can.
 */
export const ISOLATED_GLOBALS: readonly string[] = `
  Object Array Number Boolean String Symbol BigInt Date RegExp Promise Iterator Map Set WeakMap
  WeakSet JSON Math Reflect Intl Error AggregateError EvalError RangeError ReferenceError
  SuppressedError SyntaxError TypeError URIError ArrayBuffer DataView Int8Array Uint8Array
  Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array BigInt64Array BigUint64Array
  Float16Array Float32Array Float64Array DisposableStack AsyncDisposableStack Infinity NaN undefined
  isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI encodeURIComponent
`.trim().split(/\s+/);

/** The methods of `console` that reach the bot's log. An isolated realm has no others. */
export const CONSOLE_METHODS = ["log", "info", "debug", "warn", "error"] as const;
