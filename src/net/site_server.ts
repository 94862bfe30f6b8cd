/** Serves the pages in a folder, and nothing else, over HTTP. */

import { extname, join } from "node:path";
import { serveHttp } from "../platform/http_server.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
};
/** No name starts with a dot, so no path leads out of the folder. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;

export function serveSite(
  folder: string,
  host: string,
  port: number,
): Deno.HttpServer<Deno.NetAddr> {
  return serveHttp(host, port, async (request) => {
    const path = new URL(request.url).pathname.replace(/^\/$/, "/index.html");
    const type = PLAIN_PATH.test(path) ? TYPES[extname(path)] : undefined;
    const page = type && await Deno.readFile(join(folder, path)).catch(() => undefined);
    if (!page) return new Response("There is no such page.\n", { status: 404 });
    const headers = { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" };
    return new Response(page, { headers });
  });
}
