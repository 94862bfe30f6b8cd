/** Terminals whose arcade runs in the test's own process, where the test can skip time. */

import { runMainMenu } from "../../src/app/menus/main_menu.ts";
import { joinGame } from "../../src/app/play/join.ts";
import { resumeSeries } from "../../src/app/play/series.ts";
import { Arcade } from "../../src/app/shell/arcade.ts";
import { Stage } from "../../src/app/shell/stage.ts";
import { gameById } from "../../src/games/all.ts";
import { findWaitingGame } from "../../src/net/join/waiting_games.ts";
import { KeyReader } from "../../src/platform/key_reader.ts";
import { ENTER } from "../../src/platform/terminal.ts";
import { readConfig } from "../../src/store/config.ts";
import { readSave } from "../../src/store/saves.ts";
import { skipTime } from "./clock.ts";
import type { Scratch } from "./program.ts";
import { LOOKS } from "./screens.ts";
import { Emulator } from "./window.ts";

/** It is less than any game's step, so that a skip passes over no position. */
const SKIP_MS = 40;

/** An emulator that can hurry the clock of an arcade in this process. */
export abstract class SkippingEmulator extends Emulator {
  /** Skips time until `wanted` is on the screen or, if it is a function, holds. */
  skipTo(wanted: string | RegExp | (() => unknown)) {
    const holds = typeof wanted === "function" ? wanted : () => this.shows(wanted);
    return this.until(() => holds() || skipTime(SKIP_MS), String(wanted));
  }
}

/** The real screens, keys and escape sequences, without the cost of a process. */
export class LocalWindow extends SkippingEmulator {
  readonly #arcade: Arcade;
  readonly #ended: Promise<void>;
  #reader!: KeyReader;

  /** As `play GAME --set …`. */
  static play(folder: Scratch, id: string, { settings = {}, ...options } = {}) {
    return new LocalWindow(folder, options, (arcade, config) => {
      config.games[id].settings = { ...config.games[id].settings, ...settings };
      return runMainMenu(arcade, gameById(id));
    });
  }

  /** As `play --load FILE`. */
  static load(folder: Scratch, path: string, options = {}) {
    const saved = readSave(path);
    return new LocalWindow(folder, options, async (arcade) => {
      await resumeSeries(arcade, saved, () => {});
      await runMainMenu(arcade, saved.game);
    });
  }

  static join(folder: Scratch) {
    return new LocalWindow(folder, {}, (arcade) => joinGame(arcade, findWaitingGame(folder.data)));
  }

  private constructor(folder: Scratch, { columns = 80, rows = 24, look = LOOKS.colour }, visit) {
    super(columns, rows);
    const stage = new Stage({
      size: () => ({ width: columns, height: rows }),
      write: (text) => this.receive(text),
      listen: (listener) => this.#reader = new KeyReader(listener),
      suspend() {},
      close() {},
    }, look);
    const config = readConfig(folder.data);
    this.receive(ENTER);
    this.#arcade = new Arcade(stage, {
      dataFolder: folder.data,
      config,
      moveMs: 20_000,
      seed: null,
    });
    this.#ended = stage.run(() => visit(this.#arcade, config));
  }

  type(...keys: string[]) {
    this.#reader.feed(new TextEncoder().encode(keys.join("")));
  }

  async [Symbol.asyncDispose]() {
    this.#arcade.stage.close("left");
    await this.#ended;
    await this.#arcade.flush();
    this.#reader.close();
    this.terminal.dispose();
  }
}
