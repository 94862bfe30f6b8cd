/** What a bot's process needs in order to open Deno's inspector, for `bot ask --inspect`. */

import { orElse, withPlainErrors } from "../../platform/files.ts";
import { INSPECTOR_HOST } from "./protocol.ts";

/** The port at which Chrome and editors look for an inspector by default. */
const USUAL_PORT = 9229;

/** The usual port if it is free, or else any free one. */
export function freeInspectorPort(): number {
  const probe = (port: number): number => {
    using listener = Deno.listen({ hostname: INSPECTOR_HOST, port });
    return listener.addr.port;
  };
  return orElse(() => probe(USUAL_PORT), null) ?? withPlainErrors(() => probe(0));
}

/**
 * Returns the permissions for the inspector. Deno has no narrower grant for it than all of
 * `--allow-sys`.
 */
export function inspectorGrants(port: number): string[] {
  return ["--allow-sys", `--allow-net=${INSPECTOR_HOST}:${port}`];
}
