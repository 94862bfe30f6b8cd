import type { BotFile } from "../../bots/catalog.ts";
import { reasonOf } from "../../core/refusal.ts";
import type { Settings } from "../../core/settings.ts";
import { asTyped } from "../../engine/file_option.ts";
import type { Config } from "../../formats/config.ts";
import type { ConfigChanges } from "../../formats/config_edit.ts";
import { withDefaultKeys, writeKeys } from "../../formats/config_keys.ts";
import type { Game } from "../../games/game.ts";
import type { Preferences } from "../../games/ui.ts";
import { LOOPBACK } from "../../net/addresses.ts";
import { freshSeed } from "../../platform/clock.ts";
import { changeConfig } from "../../store/config.ts";
import { type Guest, GUEST_LIMITS } from "./guest.ts";
import type { Stage } from "./stage.ts";

export interface ArcadeOptions {
  dataFolder: string;
  config: Config;
  moveMs: number;
  bankMs?: number;
  /** The first game's seed; null gives each game a fresh one. */
  seed: number | null;
  /** The bots of the command line. No other program can play. */
  namedBots?: readonly BotFile[];
  /** Where to listen when the player invites a friend on the network. Absent: on loopback. */
  networkHost?: string;
  guest?: Guest;
}

/** What every screen shares. */
export class Arcade {
  readonly stage: Stage;
  readonly dataFolder: string;
  readonly moveMs: number;
  readonly bankMs: number;
  readonly namedBots: readonly BotFile[];
  readonly networkHost: string;
  /** Null in the arcade of whoever runs the program. */
  readonly guest: Guest | null;
  /** Things to tell the player when the main menu is next shown. */
  readonly warnings: string[];
  readonly #config: Config;
  #seed: number | null;
  #configWrites: Promise<void> = Promise.resolve();
  #configFailed = false;

  constructor(stage: Stage, options: ArcadeOptions) {
    const { dataFolder, config, moveMs, bankMs = 0, seed, namedBots = [] } = options;
    this.stage = stage;
    this.dataFolder = dataFolder;
    this.moveMs = moveMs;
    this.bankMs = bankMs;
    this.namedBots = namedBots;
    this.networkHost = options.networkHost ?? LOOPBACK;
    this.guest = options.guest ?? null;
    this.warnings = [...config.warnings];
    this.#config = config;
    this.#seed = seed;
  }

  /** The folder of the rankings and the day's best run, which guests share with their host. */
  get sharedFolder(): string {
    return this.guest?.launch.dataFolder ?? this.dataFolder;
  }

  /** How much faster than its own speed a game can be watched here. */
  get topSpeed(): number {
    return this.guest === null ? Infinity : GUEST_LIMITS.speed;
  }

  /** A guest's name, or the one that was entered last, or an empty one. */
  get lastName(): string {
    return this.guest?.name ?? this.#config.name;
  }

  set lastName(name: string) {
    if (this.guest !== null) return;
    if (name !== this.#config.name) this.#remember([], { name });
    this.#config.name = name;
  }

  nextSeed(): number {
    return this.#seed === null ? freshSeed() : this.#seed++;
  }

  preferences(game: Game): Preferences {
    const own = this.#config.games[game.id];
    return {
      ...own,
      get settings(): Settings {
        return own.settings;
      },
      remember: (changes: Settings): void => {
        own.settings = { ...own.settings, ...changes };
        this.#remember([game.id, "options"], asTyped(changes));
      },
    };
  }

  /** Changes how the arcade looks and sounds, for now and for later runs. */
  changeLook(changes: Partial<Pick<Config, "themeName" | "motion" | "bell">>): void {
    this.stage.look = { ...this.stage.look, ...changes };
    const { themeName, ...switches } = changes;
    this.#remember([], { ...switches, ...(themeName && { theme: themeName }) });
  }

  /** Gives actions of `game` other keys, for now and for later runs. Null is an action's defaults. */
  changeKeys(game: Game, changes: Readonly<Record<string, readonly string[] | null>>): void {
    const own = this.#config.games[game.id];
    const chosen = { ...own.chosenKeys };
    const written: Record<string, string[] | null> = {};
    for (const [action, keys] of Object.entries(changes)) {
      if (keys === null) delete chosen[action];
      else chosen[action] = keys;
      written[action] = keys && writeKeys(keys);
    }
    own.chosenKeys = chosen;
    own.keys = withDefaultKeys(chosen, game.ui.appearance.keys);
    this.#remember([game.id, "keys"], written);
  }

  /** Settles when all that was to be remembered has been written. */
  async flush(): Promise<void> {
    await this.#configWrites;
  }

  #remember(section: string[], changes: ConfigChanges): void {
    this.#configWrites = this.#configWrites
      .then(() => changeConfig(this.dataFolder, section, changes))
      .catch((error) => {
        const reason = reasonOf(error);
        if (this.#configFailed) return;
        this.#configFailed = true;
        this.warnings.push(`Your choices hold only until you leave: ${reason}`);
        this.stage.wake();
      });
  }
}
