import { Refusal } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";

/** Starts a server, or refuses with the reason why it cannot listen there. */
export function serveHttp(
  hostname: string,
  port: number,
  respond: (request: Request) => Promise<Response>,
  signal?: AbortSignal,
): Deno.HttpServer<Deno.NetAddr> {
  try {
    return Deno.serve({ hostname, port, signal, onListen: () => {} }, respond);
  } catch (error) {
    const cause = error instanceof Deno.errors.AddrInUse
      ? "the port is in use; choose another with --port"
      : (error as Error).message;
    throw new Refusal(`cannot listen on port ${port} of ${quote(hostname)}: ${cause}`);
  }
}
