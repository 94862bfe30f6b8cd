/** Serves a bot to another engine, several games at once. */

import { parseMessage } from "../../core/json.ts";
import { reasonOf, Refusal } from "../../core/refusal.ts";
import { counted, quote } from "../../core/wording.ts";
import {
  checkIsPlaying,
  type GameRequest,
  INFO,
  parseRequest,
} from "../../integrations/battlesnake/host.ts";
import { after, now } from "../../platform/clock.ts";
import { serveHttp } from "../../platform/http_server.ts";
import type { GameRecorder } from "./game_recorder.ts";
import { HostedGame, type HostedResult } from "./hosted_game.ts";
import type { SpareBots } from "./spare_bots.ts";

const MAX_REQUEST_KB = 256;
/** A request's timeout is capped at this. */
export const MAX_TIMEOUT_MS = 60_000;
/** A game is dropped after so long without a request. */
export const IDLE_MS = 120_000;
/** To make room for a new game, one is dropped after only this share of the idle time. */
const CROWDED_SHARE = 1 / 24;
/** How many dropped games are remembered, in case their `/end` still comes. */
const MOST_DROPPED = 32;
/** With the ladder's timeout, this many games on a core leave each move about 100 ms of it. */
const GAMES_A_CORE = 4;
/** Each game has a process, so memory limits the default too. */
const MOST_GAMES_BY_DEFAULT = 16;
/** How long a bot may have to wait for each other bot that shares its core. */
const CORE_WAIT_MS = 25;

export function defaultMaxGames(cores: number): number {
  return Math.min(MOST_GAMES_BY_DEFAULT, GAMES_A_CORE * cores);
}

interface ServerOptions {
  spares: SpareBots;
  /** The fields of the answer to `GET /` that differ from the defaults. */
  info: Readonly<Record<string, string>>;
  marginMs: number;
  maxGames: number;
  cores: number;
  idleMs: number;
  log: (gameId: string, step: number, text: string) => void;
  /** Called for a refused request whose game is not known. Other refusals go to `log`. */
  warn: (text: string) => void;
  /** Writes a game's replay, in place of any earlier one, and returns its path. Absent: no game is recorded. */
  record?: (recorder: GameRecorder) => Promise<string | undefined>;
  onEnd: (gameId: string, report: HostedResult, replay?: string) => void;
}

interface OpenGame {
  game: HostedGame;
  /** The last request, and when its answer was due. */
  request: GameRequest;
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
  /** The running games by game and player, since one server may hold several seats of a game. */
  readonly #games = new Map<string, OpenGame>();
  /** Games without a process. A snake that dies early is sent nothing until its game ends. */
  readonly #dropped = new Map<string, HostedGame>();

  constructor(hostname: string, port: number, options: ServerOptions) {
    this.#options = options;
    this.#server = serveHttp(
      hostname,
      port,
      (request) => this.#respond(request),
      this.#abort.signal,
    );
  }

  get address(): { host: string; port: number } {
    return { host: this.#server.addr.hostname, port: this.#server.addr.port };
  }

  get finished(): Promise<void> {
    return this.#server.finished;
  }

  /** Writes the replays of the games under way, as far as they have got. */
  async recordUnfinished(): Promise<void> {
    for (const { game } of [...this.#games.values()]) await this.#record(game);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const key of this.#games.keys()) this.#remove(key);
    this.#abort.abort();
    await this.finished;
  }

  /** Answers a request. A refusal is logged, since no engine shows its reason to a snake's author. */
  async #respond(http: Request): Promise<Response> {
    const { info, log, warn } = this.#options;
    const receivedAt = now();
    const path = URL.parse(http.url)?.pathname ?? "/";
    let request: GameRequest | undefined;
    try {
      const endpoint = endpointOf(http.method, path);
      if (endpoint === "") return Response.json({ apiversion: "1", ...INFO, ...info });
      request = parseRequest(parseMessage(await readBody(http)));
      request.game.timeout = Math.min(request.game.timeout, MAX_TIMEOUT_MS);
      return Response.json(await this.#play(endpoint, request, receivedAt));
    } catch (error) {
      const [status, reason] = [error instanceof HttpError ? error.status : 400, reasonOf(error)];
      const line = `refused ${http.method} ${quote(path)} with status ${status}: ${reason}`;
      if (request === undefined) warn(line);
      else log(request.game.id, request.turn, line);
      return Response.json({ error: reason }, { status });
    }
  }

  async #play(endpoint: string, request: GameRequest, receivedAt: number): Promise<unknown> {
    const { id } = request.game;
    const key = JSON.stringify([id, request.you.id]);
    const known = this.#games.get(key)?.game;
    if (endpoint === "end") {
      const ended = known ?? this.#dropped.get(key);
      if (ended === undefined) throw new HttpError(404, `game ${quote(id)} is unknown`);
      const report = ended.end(request);
      this.#remove(key);
      this.#options.onEnd(id, report, await this.#record(ended));
      return {};
    }
    checkIsPlaying(request);
    if (endpoint === "start") this.#remove(key);
    // A move of an unknown game opens it, since the game may have begun before this server did.
    const game = endpoint === "move" && known ? known : this.#open(request);
    this.#keep(key, game, request);
    return endpoint === "move"
      ? await game.move(request, receivedAt)
      : game.start(request).then(() => ({}));
  }

  #open(request: GameRequest): HostedGame {
    const { spares, marginMs, cores, idleMs, log, record } = this.#options;
    const reason = this.#whyFull();
    if (reason !== null) {
      const [[key, { dueAt }]] = this.#games;
      if (now() - dueAt < idleMs * CROWDED_SHARE) throw new HttpError(503, reason);
      this.#drop(key);
    }
    return new HostedGame(request, {
      spares,
      marginMs,
      coreWaitMs: () => CORE_WAIT_MS * Math.max(0, Math.ceil(this.#games.size / cores) - 1),
      log: (step, text) => log(request.game.id, step, text),
      records: record !== undefined,
    });
  }

  /** Why no other game can be taken, or null. A new one would take time from those under way. */
  #whyFull(): string | null {
    const { maxGames, cores } = this.#options;
    const games = [...this.#games.values()].map(({ game }) => game);
    const underWay = `${counted(games.length, "game")} under way`;
    if (games.length >= maxGames) return `${underWay}, which is --max-games`;
    return games.length >= cores && games.some((game) => game.isShortOfTime)
      ? `${underWay} on ${counted(cores, "core")}, and the bot is already late with moves`
      : null;
  }

  /** Notes a game's latest request. The games stay in the order of their last requests. */
  #keep(key: string, game: HostedGame, request: GameRequest): void {
    const { timeout } = request.game;
    this.#games.get(key)?.cancelDrop();
    this.#games.delete(key);
    const cancelDrop = after(timeout + this.#options.idleMs, () => this.#drop(key));
    this.#games.set(key, { game, request, dueAt: now() + timeout, cancelDrop });
  }

  #drop(key: string): void {
    const { game: hosted, request: { game, turn } } = this.#games.get(key)!;
    this.#options.log(game.id, turn, "dropped: its requests stopped, and no /end came");
    this.#remove(key);
    this.#dropped.set(key, hosted);
    const [oldest] = this.#dropped.keys();
    if (this.#dropped.size > MOST_DROPPED) this.#dropped.delete(oldest);
    void this.#record(hosted);
  }

  async #record({ recorder }: HostedGame): Promise<string | undefined> {
    return recorder === null ? undefined : await this.#options.record!(recorder);
  }

  #remove(key: string): void {
    const open = this.#games.get(key);
    open?.cancelDrop();
    open?.game.close();
    this.#games.delete(key);
    this.#dropped.delete(key);
  }
}

/** The name of the endpoint at `path`, which is empty for `/`. Refuses any other path or method. */
function endpointOf(method: string, path: string): string {
  const endpoint = path.replace(/^\/+|\/+$/g, "");
  if (!["", "start", "move", "end"].includes(endpoint)) {
    throw new HttpError(404, "there are only GET /, and POST /start, /move and /end");
  }
  const methods = endpoint === "" ? ["GET", "HEAD"] : ["POST"];
  if (!methods.includes(method)) throw new HttpError(405, `/${endpoint} takes ${methods[0]}`);
  return endpoint;
}

/** Reads a body as text. Bytes past the limit are read and dropped, so that the refusal arrives. */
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
