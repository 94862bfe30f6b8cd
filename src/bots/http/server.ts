/** Serves a bot to another engine, several games at once. */

import { parseMessage } from "../../core/json.ts";
import { reasonOf, Refusal } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import { counted, quote } from "../../core/wording.ts";
import type { Result } from "../../engine/bot.ts";
import type { HostCall, HostProtocol } from "../../games/adapters.ts";
import { after, now } from "../../platform/clock.ts";
import { HostedGame } from "./hosted_game.ts";
import type { SpareBots } from "./spare_bots.ts";

const MAX_REQUEST_KB = 256;
/** A longer timeout counts as this. */
export const MAX_TIMEOUT_MS = 60_000;
/** A game is dropped after so long without a request. */
export const IDLE_MS = 120_000;
/** When there is no room for a new game, one goes that has been silent for this share of that. */
const CROWDED_SHARE = 1 / 24;

interface ServerOptions {
  protocol: HostProtocol;
  spares: SpareBots;
  /** Laid over the protocol's own. */
  info: Readonly<Record<string, string>>;
  marginMs: number;
  maxGames: number;
  idleMs: number;
  log: (gameId: string, step: number, text: string) => void;
  onEnd: (gameId: string, result: Result, missed: number) => void;
}

interface Entry {
  game: HostedGame;
  /** The last one, and when its answer was due. */
  call: HostCall;
  dueAt: number;
  cancelDrop: () => void;
}

class HttpError extends Refusal {
  constructor(readonly status: number, message: string) {
    super(message);
  }
}

export class BotServer implements AsyncDisposable {
  readonly #options: ServerOptions;
  readonly #server: Deno.HttpServer<Deno.NetAddr>;
  readonly #abort = new AbortController();
  /** By game and player, since one server may hold several seats of a game. */
  readonly #entries = new Map<string, Entry>();

  constructor(hostname: string, port: number, options: ServerOptions) {
    this.#options = options;
    try {
      const { signal } = this.#abort;
      this.#server = Deno.serve(
        { hostname, port, signal, onListen: () => {} },
        (request) => this.#respond(request),
      );
    } catch (error) {
      const cause = error instanceof Deno.errors.AddrInUse
        ? "the port is in use; choose another with --port"
        : (error as Error).message;
      throw new Refusal(`cannot listen on port ${port} of ${quote(hostname)}: ${cause}`);
    }
  }

  get address(): { host: string; port: number } {
    return { host: this.#server.addr.hostname, port: this.#server.addr.port };
  }

  get finished(): Promise<void> {
    return this.#server.finished;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const key of this.#entries.keys()) this.#remove(key);
    this.#abort.abort();
    await this.finished;
  }

  async #respond(request: Request): Promise<Response> {
    try {
      return Response.json(await this.#route(request, now()));
    } catch (error) {
      const status = error instanceof HttpError ? error.status : 400;
      return Response.json({ error: reasonOf(error) }, { status });
    }
  }

  async #route(request: Request, receivedAt: number): Promise<unknown> {
    const { protocol, info, onEnd } = this.#options;
    const endpoint = URL.parse(request.url)?.pathname.replace(/^\/+|\/+$/g, "") ?? "";
    if (!["", "start", "move", "end"].includes(endpoint)) {
      throw new HttpError(404, "there are only GET /, and POST /start, /move and /end");
    }
    const methods = endpoint === "" ? ["GET", "HEAD"] : ["POST"];
    if (!methods.includes(request.method)) {
      throw new HttpError(405, `/${endpoint} takes ${methods[0]}`);
    }
    if (endpoint === "") return { ...protocol.greeting, ...protocol.info, ...info };
    const call = protocol.read(parseMessage(await readBody(request)));
    call.timeoutMs = Math.min(call.timeoutMs, MAX_TIMEOUT_MS);
    const key = JSON.stringify([call.gameId, call.playerId]);
    const known = this.#entries.get(key)?.game;
    if (endpoint === "end") {
      if (known === undefined) throw new HttpError(404, `game ${quote(call.gameId)} is unknown`);
      onEnd(call.gameId, known.end(call), known.missed);
      this.#remove(key);
      return {};
    }
    ensure(call.isPlaying, "you: it is not among the players on the board");
    if (endpoint === "start") this.#remove(key);
    // A game may have begun before this server did, and is still better played than lost.
    const game = endpoint === "move" && known ? known : this.#open(call);
    this.#keep(key, game, call);
    return endpoint === "move"
      ? await game.move(call, receivedAt)
      : game.start(call).then(() => ({}));
  }

  #open(call: HostCall): HostedGame {
    const { protocol, spares, marginMs, maxGames, idleMs, log } = this.#options;
    if (this.#entries.size >= maxGames) {
      const [[key, { dueAt }]] = this.#entries;
      if (now() - dueAt < idleMs * CROWDED_SHARE) {
        const reason = `refused: ${counted(maxGames, "game")} under way, which is --max-games`;
        log(call.gameId, call.step, reason);
        throw new HttpError(503, reason);
      }
      this.#drop(key);
    }
    return new HostedGame(call, {
      protocol,
      spares,
      marginMs,
      log: (step, text) => log(call.gameId, step, text),
    });
  }

  /** The entries stay in the order of their last requests. */
  #keep(key: string, game: HostedGame, call: HostCall): void {
    this.#entries.get(key)?.cancelDrop();
    this.#entries.delete(key);
    const cancelDrop = after(call.timeoutMs + this.#options.idleMs, () => this.#drop(key));
    this.#entries.set(key, { game, call, dueAt: now() + call.timeoutMs, cancelDrop });
  }

  #drop(key: string): void {
    const { gameId, step } = this.#entries.get(key)!.call;
    this.#options.log(gameId, step, "dropped: its requests stopped, and no /end came");
    this.#remove(key);
  }

  #remove(key: string): void {
    const entry = this.#entries.get(key);
    entry?.cancelDrop();
    entry?.game.close();
    this.#entries.delete(key);
  }
}

/** What is past the limit is read and not kept, so that the sender receives the refusal. */
async function readBody({ body }: Request): Promise<string> {
  const limit = MAX_REQUEST_KB * 2 ** 10;
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  try {
    for await (const bytes of body ?? []) {
      size += bytes.length;
      if (size <= limit) text += decoder.decode(bytes, { stream: true });
      else if (size > 256 * limit) break;
    }
  } catch {
    throw new Refusal("the request is cut off");
  }
  if (size <= limit) return text;
  throw new HttpError(413, `the request is larger than the limit of ${MAX_REQUEST_KB} kB`);
}
