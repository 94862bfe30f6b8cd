import { reasonOf } from "../../core/refusal.ts";
import type { Settings } from "../../core/settings.ts";
import { asTyped } from "../../engine/file_option.ts";
import { type Config, gameConfig } from "../../formats/config.ts";
import type { ConfigChanges } from "../../formats/config_edit.ts";
import { withDefaultKeys, writeKeys } from "../../formats/config_keys.ts";
import { tidyName } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import type { Preferences } from "../../games/ui.ts";
import { freshSeed } from "../../platform/clock.ts";
import { changeConfig } from "../../store/config.ts";
import type { Launch } from "../play/live_match.ts";
import type { Backdrop } from "./dialogs.ts";
import { type Guest, GUEST_LIMITS } from "./guest.ts";
import type { Stage } from "./stage.ts";

export interface ArcadeOptions extends Omit<Launch, "quota"> {
  config: Config;
  /** The first game's seed; null gives each game a fresh one. */
  seed: number | null;
  /** Where to listen when the player invites a friend on the network. Absent: on loopback. */
  networkHost?: string;
  /** Runs INVITE A FRIEND. It is passed in, because the server that it starts imports the menus. */
  invite?(game: Game, backdrop: Backdrop): Promise<void>;
  guest?: Guest;
}

/** A config holds one of these if a prompt's suggestion was accepted. They count as no name. */
const PLACEHOLDER_NAMES = ["PLAYER", "HOST"];

/** The state that all of one player's screens share: the stage, the config and the folders. */
export class Arcade {
  readonly stage: Stage;
  readonly dataFolder: string;
  /** How bots are started. A guest's are started as the host's are. */
  readonly launch: Launch;
  readonly invite: ArcadeOptions["invite"];
  /** Null in the arcade of whoever runs the program. */
  readonly guest: Guest | null;
  /** Things to tell the player when the main menu is next shown. */
  readonly warnings: string[];
  readonly #config: Config;
  #seed: number | null;
  #configWrites: Promise<void> = Promise.resolve();
  #configFailed = false;

  constructor(stage: Stage, options: ArcadeOptions) {
    const { dataFolder, config, seed } = options;
    this.stage = stage;
    this.dataFolder = dataFolder;
    this.launch = options.guest?.launch ?? options;
    this.invite = options.invite;
    this.guest = options.guest ?? null;
    this.warnings = [...config.warnings];
    this.#config = config;
    this.#seed = seed;
  }

  /** The folder of the rankings and the day's best run, which guests share with their host. */
  get sharedFolder(): string {
    return this.launch.dataFolder;
  }

  /** How much faster than its own speed a game can be watched here. */
  get topSpeed(): number {
    return this.guest === null ? Infinity : GUEST_LIMITS.speed;
  }

  /** The player's name in every game: a guest's, or the one that was set last, or an empty one. */
  get playerName(): string {
    const name = tidyName(this.#config.name);
    return this.guest?.name ?? (PLACEHOLDER_NAMES.includes(name) ? "" : name);
  }

  set playerName(name: string) {
    if (this.guest !== null) return;
    if (name !== this.#config.name) this.#writeToConfig([], { name });
    this.#config.name = name;
  }

  nextSeed(): number {
    return this.#seed === null ? freshSeed() : this.#seed++;
  }

  preferences(game: Game): Preferences {
    const own = gameConfig(this.#config, game);
    return {
      ...own,
      get settings(): Settings {
        return own.settings;
      },
      remember: (changes: Settings): void => {
        own.settings = { ...own.settings, ...changes };
        this.#writeToConfig([game.id, "options"], asTyped(changes));
      },
    };
  }

  hasDefaultOptions(game: Game): boolean {
    const { settings } = gameConfig(this.#config, game);
    return Object.entries(game.options.initial).every(([key, value]) => settings[key] === value);
  }

  /** Changes how the arcade looks and sounds, for now and for later runs. */
  changeLook(changes: Partial<Pick<Config, "themeName" | "motion" | "bell">>): void {
    this.stage.look = { ...this.stage.look, ...changes };
    const { themeName, ...switches } = changes;
    this.#writeToConfig([], { ...switches, ...(themeName && { theme: themeName }) });
  }

  /** Gives actions of `game` other keys, for now and for later runs. Null is an action's defaults. */
  changeKeys(game: Game, changes: Readonly<Record<string, readonly string[] | null>>): void {
    const own = gameConfig(this.#config, game);
    const chosen = { ...own.chosenKeys };
    const written: Record<string, string[] | null> = {};
    for (const [action, keys] of Object.entries(changes)) {
      if (keys === null) delete chosen[action];
      else chosen[action] = keys;
      written[action] = keys && writeKeys(keys);
    }
    own.chosenKeys = chosen;
    own.keys = withDefaultKeys(chosen, game.ui.appearance.keys);
    this.#writeToConfig([game.id, "keys"], written);
  }

  /** Settles when all changes to the config have been written. */
  async flush(): Promise<void> {
    await this.#configWrites;
  }

  #writeToConfig(section: string[], changes: ConfigChanges): void {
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
