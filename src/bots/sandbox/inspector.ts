/** What a bot's process needs in order to open Deno's inspector, for `bot ask --inspect`. */

import { attempt, orElse } from "../../platform/files.ts";
import { INSPECTOR_HOST } from "./protocol.ts";

/** Where Chrome and editors look without being told. */
const USUAL_PORT = 9229;

/** The usual port if it is free, or else any free one. */
export function freeInspectorPort(): number {
  const probe = (port: number): number => {
    using listener = Deno.listen({ hostname: INSPECTOR_HOST, port });
    return listener.addr.port;
  };
  return orElse(() => probe(USUAL_PORT), null) ?? attempt(() => probe(0));
}

/** Deno has no narrower grant for its inspector than all of `--allow-sys`. */
export function inspectorGrants(port: number): string[] {
  return ["--allow-sys", `--allow-net=${INSPECTOR_HOST}:${port}`];
}
