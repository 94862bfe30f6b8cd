/** What a CommonJS file gets for `node:module`: the two parts that Deno wraps such a file in. */

export { createRequire, Module } from "node:module";
