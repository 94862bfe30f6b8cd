/** The arcade over SSH: each guest gets its screens, run here on their terminal. */

import { reasonOf, Refusal } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import { tidyName } from "../../formats/names.ts";
import { GAMES } from "../../games/mod.ts";
import { type SshOptions, SshServer } from "../../net/ssh/server.ts";
import type { SshTerminal } from "../../net/ssh/terminal.ts";
import { PROGRAM_FOLDER } from "../../platform/paths.ts";
import { atExit, beforeSignalExit } from "../../platform/process.ts";
import { readConfig } from "../../store/config.ts";
import { guestFolder } from "../../store/guests.ts";
import { textWidth } from "../../tui/text.ts";
import { runMainMenu } from "../menus/main_menu.ts";
import { BotQuota } from "../play/bot_quota.ts";
import type { Launch } from "../play/live_match.ts";
import { Arcade } from "../shell/arcade.ts";
import { choose } from "../shell/dialogs.ts";
import { type Guest, GUEST_LIMITS } from "../shell/guest.ts";
import { Quit, Stage } from "../shell/stage.ts";
import { hideFolders } from "./hide_folders.ts";
import { Lobby } from "./lobby.ts";
import { openTable, resumeAtTable, showLobby } from "./lobby_screen.ts";
import { visitTable } from "./table_screen.ts";
import { Dropped, type Visitor } from "./visitor.ts";

const FAREWELL = "the host has closed the arcade";

interface ServerOptions extends SshOptions {
  moveMs: number;
  limits?: SshOptions["limits"] & Partial<Pick<typeof GUEST_LIMITS, "bots" | "seatWaitMs">>;
  /** Is told who comes and goes, and of any fault of ours. */
  log(line: string): void;
}

export class ArcadeServer implements AsyncDisposable {
  readonly lobby: Lobby;
  ssh!: SshServer;
  readonly #options: ServerOptions;
  readonly #launch: Launch;
  readonly #visits = new Set<Promise<void>>();
  #undo: (() => void)[] = [];
  #closed: Promise<unknown> | null = null;

  private constructor(options: ServerOptions) {
    const { dataFolder, moveMs } = options;
    const { bots, seatWaitMs } = { ...GUEST_LIMITS, ...options.limits };
    this.#options = options;
    this.#launch = { dataFolder, moveMs, bankMs: 0, quota: new BotQuota(bots) };
    this.lobby = new Lobby(this.#launch, seatWaitMs, (error) => this.#logFault(error));
  }

  static async start(options: ServerOptions): Promise<ArcadeServer> {
    const server = new ArcadeServer(options);
    server.ssh = await SshServer.start(options, (...guest) => server.#admit(...guest));
    const close = (): Promise<void> => server[Symbol.asyncDispose]();
    server.#undo = [beforeSignalExit(close), atExit(() => void close())];
    return server;
  }

  /** Gives each guest's terminal back, and settles when all of theirs is written. */
  async [Symbol.asyncDispose](): Promise<void> {
    await (this.#closed ??= Promise.all([this.ssh.close(FAREWELL), ...this.#visits]));
    this.lobby.close();
    for (const undo of this.#undo) undo();
  }

  /** However a visit ends, it costs that guest alone. */
  #admit(typedName: string, terminal: SshTerminal, address: string): void {
    const name = tidyName(typedName.normalize());
    const { log } = this.#options;
    log(`${name} has come in from ${address}`);
    const visit = this.#visit(name, terminal).catch((error) => {
      if (error instanceof Quit) return terminal.close();
      if (error instanceof Refusal) return terminal.close(this.#redactor()(reasonOf(error)));
      this.#logFault(error);
      terminal.close("Botcade has failed; your saves are kept, so connect again");
    }).then(async () => {
      const reason = await terminal.closed;
      log(`${name} has gone${reason === null ? "" : `: ${reason}`}`);
      this.#visits.delete(visit);
    });
    this.#visits.add(visit);
  }

  async #visit(name: string, terminal: SshTerminal): Promise<never> {
    const { lobby } = this;
    ensure(textWidth(name) > 0, "a guest needs a name, as in `ssh NAME@HOST`");
    const dataFolder = guestFolder(this.#options.dataFolder, name, GUEST_LIMITS.names);
    const config = readConfig(dataFolder);
    const { theme, themeName, motion, bell } = config;
    const redact = this.#redactor(dataFolder);
    const stage = new Stage(terminal, {
      ...terminal.shows,
      theme,
      themeName,
      motion,
      bell,
      redact,
    });
    void terminal.closed.then(() => stage.raise(new Dropped()));
    const guest: Guest = {
      name,
      launch: this.#launch,
      showLobby: () => showLobby(visitor, lobby),
      openTable: (game) => openTable(visitor, lobby, game),
      resume: (saved) => resumeAtTable(visitor, lobby, saved),
    };
    const { moveMs } = this.#options;
    const arcade = new Arcade(stage, { dataFolder, config, moveMs, seed: null, guest });
    const visitor: Visitor = { name, arcade };
    while (lobby.has(name)) await waitForName(visitor, lobby);
    lobby.enter(visitor);
    try {
      const table = lobby.tableFor(name);
      if (table !== undefined) await visitTable(visitor, table, true);
      await showLobby(visitor, lobby);
      return await runMainMenu(arcade, GAMES[0]);
    } finally {
      lobby.leave(visitor);
      await arcade.flush();
    }
  }

  /** An error names its file, and a guest has no business knowing where the host keeps things. */
  #redactor(...ownFolders: string[]): (text: string) => string {
    return hideFolders([...ownFolders, this.#options.dataFolder, PROGRAM_FOLDER]);
  }

  #logFault(error: unknown): void {
    const text = error instanceof Error ? error.stack ?? error.message : String(error);
    for (const line of text.split("\n")) this.#options.log(line);
  }
}

/** A second guest of one name waits. Replacing the first would give away their seat's secrets. */
async function waitForName({ name, arcade: { stage } }: Visitor, lobby: Lobby): Promise<void> {
  using _viewing = lobby.addViewer(stage);
  const leaves = await choose(stage, () => {}, {
    title: "NAME IN USE",
    lines: [
      `Someone called ${name} is here. Connect under another name.`,
      "",
      "If that is you, and your connection has dropped, just wait:",
      "you come in within 20 seconds.",
    ],
    items: [["LEAVE", true]],
    escape: ["leave", true],
    settled: () => lobby.has(name) ? undefined : false,
  });
  if (leaves) throw new Quit();
}
