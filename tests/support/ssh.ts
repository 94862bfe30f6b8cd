/** Guests for a server of the test's own, on loopback. */

import { once } from "node:events";
import { join } from "node:path";
import ssh2 from "ssh2";
import { ArcadeServer } from "../../src/app/tables/server.ts";
import { SkippingEmulator } from "./local_window.ts";
import type { Scratch } from "./program.ts";

export const HOST = "127.0.0.1";

/** The server, in this process. `logged` collects what it says. */
export async function startServer(folder: Scratch, options = {}) {
  const logged: string[] = [];
  const server = await ArcadeServer.start({
    host: HOST,
    port: 0,
    password: null,
    dataFolder: folder.data,
    moveMs: 20_000,
    log: (line) => logged.push(line),
    ...options,
  });
  return Object.assign(server, { logged, port: server.ssh.address.port });
}

/** The arguments of OpenSSH's client, with none of this user's config, keys or known hosts. */
export function sshArguments(folder: Scratch, port: number, keyFiles: string[] = []) {
  const options = {
    UserKnownHostsFile: join(folder.path, "known_hosts"),
    StrictHostKeyChecking: "accept-new",
    PubkeyAuthentication: keyFiles.length > 0 ? "yes" : "no",
    IdentityAgent: "none",
    Port: port,
  };
  const settings = Object.entries(options).map(([key, value]) => `-o${key}=${value}`);
  return ["-F", "none", ...settings, ...keyFiles.flatMap((file) => ["-i", file])];
}

const keys = new Map();

/** The same private key each time for the same `holder`. */
export function keyOf(holder: string) {
  // ssh2 cannot read back about one in 200 of the keys that it makes.
  while (!keys.has(holder) || keys.get(holder) instanceof Error) {
    keys.set(holder, ssh2.utils.parseKey(ssh2.utils.generateKeyPairSync("ed25519").private));
  }
  return keys.get(holder);
}

/** A guest in this process, read through a terminal emulator. */
export class TestGuest extends SkippingEmulator {
  isClosed = false;
  readonly #client = new ssh2.Client();
  #channel;

  /** Tries `keys` and then the password, as OpenSSH does. By default each name has its own key. */
  static async connect(
    port: number,
    username: string,
    password?: string,
    keys = [keyOf(username.toLowerCase())],
  ) {
    const guest = new TestGuest();
    const client = guest.#client.on("close", () => guest.isClosed = true);
    const authHandler = [
      { type: "none" },
      ...keys.map((key) => ({ type: "publickey", key })),
      password === undefined
        ? { type: "keyboard-interactive", prompt() {} }
        : { type: "password", password },
    ].map((method) => ({ ...method, username }));
    await once(client.connect({ host: HOST, port, username, authHandler }), "ready");
    client.on("error", () => {}).setNoDelay(true);
    guest.#channel = await new Promise((resolve) =>
      client.shell({ term: "xterm-256color", cols: 80, rows: 24 }, (_, channel) => resolve(channel))
    );
    guest.#channel.on("close", () => client.end()).on("data", (bytes) => guest.receive(bytes));
    return guest;
  }

  type(...keys: string[]) {
    this.#channel.write(keys.join(""));
  }

  /** Goes without a word, as when the network fails. */
  drop() {
    this.#client.destroy();
  }
}

/** Seats `first` and `second` at a new table of the game called `title`, and starts it. */
export async function startDuel(title: string, first, second, watcher?) {
  await first.pick("OPEN A TABLE");
  await first.pick(`${title} +2`);
  await second.pick(`${title} .*1 free`);
  await first.see(/starts when \w+ and \w+ are ready/);
  await watcher?.pick(`${title} .*full`);
  await watcher?.see("WATCH");
  for (const player of [first, second]) await player.pick("READY");
}
