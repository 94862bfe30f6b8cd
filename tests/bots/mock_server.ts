/** A Battlesnake server on loopback, whose answers to `/move` come from `move`. */
export function mockServer(move: (body) => Response | Promise<Response>) {
  const options = { hostname: "127.0.0.1", port: 0, onListen() {} };
  const server = Deno.serve(options, async (request) => {
    if (request.method === "GET") return Response.json({ apiversion: "1" });
    const body = await request.json();
    return request.url.endsWith("/move") ? await move(body) : new Response("ok");
  });
  const { port } = server.addr;
  return { port, url: `http://127.0.0.1:${port}`, [Symbol.asyncDispose]: () => server.shutdown() };
}
