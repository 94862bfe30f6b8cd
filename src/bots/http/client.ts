import http from "node:http";
import https from "node:https";
import { getCACertificates } from "node:tls";
import { parseMessage } from "../../core/json.ts";
import { MachineFailure, reasonOf, Refusal, withContext } from "../../core/refusal.ts";
import { OutOfHandles, readText } from "../../platform/files.ts";
import { userPath } from "../../platform/paths.ts";
import { variable } from "../../platform/process.ts";
import { isOutOfHandles } from "../../platform/requirements.ts";
import { Deadline } from "../deadline.ts";

const MAX_REPLY_BYTES = 2 ** 16;
const MAX_CERT_MB = 4;

/** The errors of a connection that was never made. */
const NO_CONNECTION = /^(ECONNREFUSED|E(HOST|NET)(UNREACH|DOWN)|ENOTFOUND|EAI_AGAIN|ETIMEDOUT)$/;
/** The errors of a TLS handshake, which include those of a certificate. */
const NO_TLS = /CERT|^ERR_(TLS|SSL)_|^UNABLE_TO_|^EPROTO$/;
/** The statuses with which a proxy, or a server that is full, says that no bot was asked. */
const NOT_SERVED = [502, 503, 504];

/** The request never reached a bot, so its game cannot count. */
export class Unreachable extends Refusal {}
/** The server has closed the connection without an answer. It may have crashed. */
export class HungUp extends Refusal {}
export class TooLate extends Refusal {}

/** A call in progress, which may take several requests. `fail` gives up the one under way. */
interface Call {
  fail(reason: Refusal): void;
}

/**
 * Words why a call failed. A lack of file handles is rethrown, since it is not the server's doing.
 */
export function failureOf(error: unknown): string {
  if (error instanceof MachineFailure) throw error;
  return reasonOf(error);
}

/** Trusts the usual authorities, and the one in `DENO_CERT`, which `node:https` does not read. */
function secureAgent(): https.Agent {
  const path = variable("DENO_CERT");
  const ca = path
    ? [
      ...getCACertificates(),
      withContext("DENO_CERT", () => readText(userPath(path), MAX_CERT_MB)),
    ]
    : undefined;
  // Without `rejectUnauthorized`, a variable in the environment could turn the check off.
  return new https.Agent({ keepAlive: true, rejectUnauthorized: true, ca });
}

function describeTlsError({ code = "", message }: NodeJS.ErrnoException): string {
  return /CERT|^UNABLE_TO_/.test(code)
    ? `its certificate is not trusted (${message}); DENO_CERT may name the file of its authority`
    : `no secure connection was made (${message}); a server without TLS needs http://`;
}

/** Talks to one server. Unlike `fetch`, `node:http` follows no redirect and uses no proxy. */
export class Client {
  readonly url: URL;
  readonly #protocol: typeof http | typeof https;
  readonly #agent: http.Agent;

  constructor(url: URL) {
    this.url = url;
    this.#protocol = url.protocol === "https:" ? https : http;
    this.#agent = this.#protocol === https ? secureAgent() : new http.Agent({ keepAlive: true });
  }

  /**
   * A GET, or with a `body` a POST. Gives the reply's JSON, or refuses with what went wrong. Either
   * way `onTimed` is first told how long the call took.
   */
  async call(
    endpoint: string,
    body: unknown,
    limitMs: number,
    onTimed: (ms: number) => void = () => {},
  ): Promise<unknown> {
    const url = new URL(this.url);
    if (endpoint !== "") url.pathname = `${url.pathname.replace(/\/+$/, "")}/${endpoint}`;
    const json = body === undefined ? undefined : JSON.stringify(body);
    const call: Call = { fail: () => {} };
    const deadline = new Deadline(() =>
      call.fail(new TooLate(`none came within ${Math.round(limitMs)} ms`))
    );
    const began = deadline.now();
    deadline.set(limitMs);
    const text = await this.#send(url, json, call).finally(() => {
      onTimed(deadline.now() - began);
      deadline.close();
    });
    return parseMessage(text);
  }

  close(): void {
    this.#agent.destroy();
  }

  #send(url: URL, body: string | undefined, call: Call): Promise<string> {
    const { promise, resolve, reject } = Promise.withResolvers<string>();
    const method = body === undefined ? "GET" : "POST";
    const headers = body === undefined ? {} : { "content-type": "application/json" };
    const request = this.#protocol.request(url, { method, headers, agent: this.#agent });
    let answered = false;
    const fail = (reason: Refusal): void => {
      answered = true;
      reject(reason);
      request.destroy();
    };
    call.fail = fail;
    request.on("error", (error: NodeJS.ErrnoException) => {
      // The request is sent again if the server closed an idle connection just as it was reused.
      const isStale = request.reusedSocket && !answered && error.code === "ECONNRESET";
      if (isStale) this.#send(url, body, call).then(resolve, reject);
      else if (error.code === "EMFILE" || isOutOfHandles(error)) reject(new OutOfHandles());
      else if (NO_TLS.test(error.code ?? "")) fail(new Unreachable(describeTlsError(error)));
      else if (!NO_CONNECTION.test(error.code ?? "")) fail(new HungUp(error.message));
      else if (error.code !== "ECONNREFUSED") fail(new Unreachable(error.message));
      else fail(new Unreachable("the connection was refused"));
    });
    request.on("response", (response) => {
      answered = true;
      const status = response.statusCode!;
      const Failure = NOT_SERVED.includes(status) ? Unreachable : Refusal;
      if (status !== 200) return fail(new Failure(`its status is ${status}`));
      const decoder = new TextDecoder();
      let [text, size] = ["", 0];
      response.on("data", (bytes: Uint8Array) => {
        size += bytes.length;
        if (size > MAX_REPLY_BYTES) fail(new Refusal(`it is longer than ${MAX_REPLY_BYTES} bytes`));
        else text += decoder.decode(bytes, { stream: true });
      });
      response.on("error", () => fail(new HungUp("it is cut off")));
      response.on("end", () => resolve(text));
    });
    request.end(body);
    return promise;
  }
}
