/** The arcade over SSH: each guest gets its screens, run here on their terminal. */

import { reasonOf, Refusal } from "../../core/refusal.ts";
import { NAME_LENGTH } from "../../formats/names.ts";
import { DEFAULT_GAME } from "../../games/mod.ts";
import type { Login } from "../../net/ssh/login.ts";
import { type SshOptions, SshServer } from "../../net/ssh/server.ts";
import type { SshTerminal } from "../../net/ssh/terminal.ts";
import { PROGRAM_FOLDER } from "../../platform/paths.ts";
import { atExit, beforeSignalExit } from "../../platform/process.ts";
import { readConfig } from "../../store/config.ts";
import { THEME } from "../../tui/look.ts";
import { printable, shorten } from "../../tui/text.ts";
import { runMainMenu } from "../menus/main_menu.ts";
import { BotQuota } from "../play/bot_quota.ts";
import type { Launch } from "../play/live_match.ts";
import { Arcade } from "../shell/arcade.ts";
import { type Guest, GUEST_LIMITS } from "../shell/guest.ts";
import { Stage } from "../shell/stage.ts";
import { hideFolders } from "./hide_folders.ts";
import { Lobby } from "./lobby.ts";
import { openTable, resumeAtTable, showLobby } from "./lobby_screen.ts";
import { signIn, wantsKey } from "./sign_in.ts";
import { visitTable } from "./visit_table.ts";
import type { Visitor } from "./visitor.ts";

const FAREWELL = "the host has closed the arcade";

interface ServerOptions extends SshOptions {
  moveMs: number;
  limits?: SshOptions["limits"] & { bots?: number };
  /** Gets a line for each guest who comes or goes, and the stack of any unexpected error. */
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
    const bots = options.limits?.bots ?? GUEST_LIMITS.bots;
    this.#options = options;
    this.#launch = { dataFolder, moveMs, bankMs: 0, quota: new BotQuota(bots) };
    this.lobby = new Lobby(this.#launch, (error) => this.#logError(error));
  }

  static async start(options: ServerOptions): Promise<ArcadeServer> {
    const server = new ArcadeServer(options);
    server.ssh = await SshServer.start(options, {
      wantsKey: (name, fingerprint) => wantsKey(options.dataFolder, name, fingerprint),
      admit: (login, terminal) => server.#admit(login, terminal),
    });
    const close = (): Promise<void> => server[Symbol.asyncDispose]();
    server.#undo = [beforeSignalExit(close), atExit(() => void close())];
    return server;
  }

  /** Gives each guest's terminal back, and settles when their files are written. */
  async [Symbol.asyncDispose](): Promise<void> {
    await (this.#closed ??= Promise.all([this.ssh.close(FAREWELL), ...this.#visits]));
    this.lobby.close();
    for (const undo of this.#undo) undo();
  }

  /** Runs one guest's screens. An error in them ends that visit and no other. */
  #admit(login: Login, terminal: SshTerminal): void {
    const name = shorten(printable(login.name), NAME_LENGTH);
    const { log } = this.#options;
    log(`${name} has come in from ${login.address}`);
    const look = { ...terminal.shows, theme: THEME, motion: false, bell: false };
    const stage = new Stage(terminal, look);
    void terminal.closed.then(() => stage.close("dropped"));
    const screens = stage.run(() => this.#visit(login, terminal, stage));
    const visit = screens.then(() => terminal.close(), (error) => {
      if (error instanceof Refusal) return terminal.close(this.#redactor()(reasonOf(error)));
      this.#logError(error);
      terminal.close("Botcade has failed; your saves are kept, so connect again");
    }).then(async () => {
      const reason = await terminal.closed;
      log(`${name} has gone${reason === null ? "" : `: ${reason}`}`);
      this.#visits.delete(visit);
    });
    this.#visits.add(visit);
  }

  async #visit(login: Login, terminal: SshTerminal, stage: Stage): Promise<void> {
    const { lobby, ssh } = this;
    const signedIn = await signIn(stage, this.#options.dataFolder, login, ssh.passwords);
    const { name, folder: dataFolder, newCode } = signedIn;
    if (newCode) terminal.printLine(`to come back under this name, keep this code: ${newCode}`);
    const config = readConfig(dataFolder);
    const { theme, themeName, motion, bell } = config;
    const redact = this.#redactor(dataFolder);
    stage.look = { ...stage.look, theme, themeName, motion, bell, redact };
    const guest: Guest = {
      name,
      launch: this.#launch,
      showLobby: () => showLobby(visitor, lobby),
      openTable: (game) => openTable(visitor, lobby, game),
      resume: (saved) => resumeAtTable(visitor, lobby, saved),
    };
    const { moveMs } = this.#options;
    const arcade = new Arcade(stage, { dataFolder, config, moveMs, seed: null, guest });
    const visitor: Visitor = { name, arcade, newCode, disconnect: (why) => terminal.close(why) };
    await lobby.enter(visitor);
    try {
      const table = lobby.tableFor(name);
      if (table !== undefined) await visitTable(visitor, table, true);
      await showLobby(visitor, lobby);
      await runMainMenu(arcade, DEFAULT_GAME);
    } finally {
      lobby.leave(visitor);
      await arcade.flush();
    }
  }

  /** Removes the host's folders from messages, since errors name files and guests read them. */
  #redactor(...ownFolders: string[]): (text: string) => string {
    return hideFolders([...ownFolders, this.#options.dataFolder, PROGRAM_FOLDER]);
  }

  #logError(error: unknown): void {
    const text = error instanceof Error ? error.stack ?? error.message : String(error);
    for (const line of text.split("\n")) this.#options.log(line);
  }
}
