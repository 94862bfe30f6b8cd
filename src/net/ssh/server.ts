// Without this, the older types of Node that those of ssh2 bring would apply to all files.
/// <reference types="@types/node" />

import { Buffer } from "node:buffer";
import { once } from "node:events";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
// @ts-types="@types/ssh2"
import type { ServerConfig } from "ssh2";
import { Refusal } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import { after } from "../../platform/clock.ts";
import { Connection, type ConnectionHost, type Reception } from "./connection.ts";
import { type HostKey, loadHostKey } from "./host_key.ts";
import { CONNECTION_LIMITS, type ConnectionLimits } from "./limits.ts";
import { PasswordCheck } from "./passwords.ts";

const PROTOCOL: Omit<ServerConfig, "hostKeys"> = {
  ident: "Botcade",
  algorithms: {
    // Only cheap key exchanges and no compression, so that a stranger cannot use up the processor.
    // Dropbear's client hangs unless the older name of Curve25519 comes first.
    kex: ["curve25519-sha256@libssh.org", "curve25519-sha256", "ecdh-sha2-nistp256"],
    compress: ["none"],
  },
  // A connection that has died is noticed within 20 seconds.
  keepaliveInterval: 5000,
  keepaliveCountMax: 3,
};
const LISTEN_CAUSES: Record<string, string> = {
  EADDRINUSE: "another program has that port",
  EACCES: "permission was denied",
  EADDRNOTAVAIL: "it is not an address of this machine",
  ENOTFOUND: "there is no such address",
};
/** From RFC 4253: the message, and its reason of "too many connections". */
const DISCONNECT = { type: 1, reason: 12 };
const TURN_AWAY_MS = 1000;

export interface SshOptions {
  host: string;
  /** The port to listen on, or 0 for any free port. */
  port: number;
  /** The password that guests must give, or null to let anyone in. */
  password: string | null;
  /** Where the host key is kept. */
  dataFolder: string;
  limits?: Partial<ConnectionLimits>;
}

/** Gives each guest who logs in to the reception, with their terminal. */
export class SshServer {
  readonly fingerprint: string;
  readonly #listener: Server = createServer((socket) => this.#accept(socket));
  readonly #connections = new Set<Connection>();
  readonly #host: ConnectionHost;

  private constructor(options: SshOptions, key: HostKey, reception: Reception) {
    const limits = { ...CONNECTION_LIMITS, ...options.limits };
    const isFull = (): boolean =>
      [...this.#connections].filter(({ terminal }) => terminal !== null).length >= limits.guests;
    this.fingerprint = key.fingerprint;
    this.#host = {
      config: { ...PROTOCOL, hostKeys: [key.text] },
      limits,
      passwords: new PasswordCheck(options.password, limits),
      whyFull: () =>
        isFull() ? `the arcade is full, with ${counted(limits.guests, "guest")}` : null,
      ...reception,
    };
  }

  static async start(options: SshOptions, reception: Reception): Promise<SshServer> {
    const { host, port, dataFolder } = options;
    const server = new SshServer(options, await loadHostKey(dataFolder), reception);
    // An error in accepting one connection is ignored, so that it does not end the server.
    const listener = server.#listener.on("error", () => {});
    await once(listener.listen({ host, port }), "listening").catch(({ code, message }) => {
      throw new Refusal(`cannot listen on ${host} port ${port}: ${LISTEN_CAUSES[code] ?? message}`);
    });
    return server;
  }

  get address(): AddressInfo {
    return this.#listener.address() as AddressInfo;
  }

  get passwords(): PasswordCheck {
    return this.#host.passwords;
  }

  /** Gives every guest's terminal back at once, and settles when the connections have ended. */
  async close(farewell: string): Promise<void> {
    this.#listener.close();
    for (const connection of this.#connections) connection.close(farewell, 0);
    await Promise.all([...this.#connections].map(({ closed }) => closed));
  }

  #accept(socket: Socket): void {
    socket.on("error", () => socket.destroy());
    const problem = this.#whyUnwelcome(socket.remoteAddress ?? "");
    if (problem !== null) return turnAway(socket, problem);
    const connection = new Connection(socket, this.#host);
    this.#connections.add(connection);
    void connection.closed.then(() => this.#connections.delete(connection));
  }

  #whyUnwelcome(address: string): string | null {
    const { limits, passwords } = this.#host;
    if (passwords.isLockedOut(address)) return "too many wrong passwords; try again in a minute";
    const strangers = [...this.#connections].filter(({ terminal }) => terminal === null);
    const isCrowded = strangers.length >= limits.strangers ||
      strangers.filter((other) => other.address === address).length >= limits.strangersPerAddress;
    return isCrowded ? "too many connections have not logged in; try again in a minute" : null;
  }
}

/** Refuses a connection with an SSH disconnect packet, since ssh2 has no way to give a reason. */
function turnAway(socket: Socket, reason: string): void {
  const text = Buffer.from(`botcade: ${reason}`);
  // Lengths, type, reason, text and language take 18 bytes, then padding of 4 or more to 8s.
  const packet = Buffer.alloc(8 * Math.ceil((18 + text.length + 4) / 8));
  packet.writeUInt32BE(packet.length - 4, 0);
  packet.writeUInt8(packet.length - 18 - text.length, 4);
  packet.writeUInt8(DISCONNECT.type, 5);
  packet.writeUInt32BE(DISCONNECT.reason, 6);
  packet.writeUInt32BE(text.length, 10);
  text.copy(packet, 14);
  socket.write(Buffer.concat([Buffer.from(`SSH-2.0-${PROTOCOL.ident}\r\n`), packet]));
  // The socket stays open for a moment, or the client's first write would fail and hide the reason.
  const cancel = after(TURN_AWAY_MS, () => socket.destroy());
  socket.once("close", cancel).resume();
}
