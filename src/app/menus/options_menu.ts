/** OPTIONS: a game's sizes, speed and the like, behind one key of its main menu. */

import { asTyped } from "../../engine/file_option.ts";
import type { Game } from "../../games/game.ts";
import { tabulate } from "../../tui/text.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose, showWarnings } from "../shell/dialogs.ts";
import { dialsFor, sizeWarning } from "./dials.ts";

/** The box is this wide at least, so that it stays still while its values change. */
const MIN_WIDTH = 44;

/** A row and how far it is turned, where 0 is Enter. Null is Esc. */
type Choice = { row: number; by: number } | "warning" | null;

/** Shows the options until the player backs out. Each change is kept at once. */
export async function showOptions(arcade: Arcade, game: Game, backdrop: Backdrop): Promise<void> {
  const { stage } = arcade;
  for (let selected = 0;;) {
    await showWarnings(arcade, backdrop);
    const dials = dialsFor(arcade, game, arcade.preferences(game));
    const rows = dials.map(({ label, value, turn }) => [label, turn ? `◄ ${value} ►` : value]);
    const warningFor = sizeWarning(arcade, game);
    const choice = await choose<Choice>(stage, backdrop, {
      title: "OPTIONS",
      minWidth: MIN_WIDTH,
      get lines() {
        const warning = warningFor(stage.size);
        return warning === "" ? [] : [[warning, { fg: stage.look.theme.warning }] as const];
      },
      items: tabulate(rows, "ll").map((
        label,
        row,
      ) => [label.padEnd(MIN_WIDTH - 8), { row, by: 0 }]),
      selected,
      shortcuts: [
        { key: "left", label: "previous", answer: (chosen) => turned(chosen, -1) },
        { key: "right", label: "next", answer: (chosen) => turned(chosen, 1) },
      ],
      escape: ["back", null],
      // A change is written in the background, so its failure comes later.
      settled: () => arcade.warnings.length > 0 ? "warning" : undefined,
    });
    if (choice === null) return;
    if (choice === "warning") continue;
    const { row, by } = choice;
    const { turn, open } = dials[selected = row];
    if (turn !== undefined) turn(by || 1);
    else await open(backdrop, "");
  }
}

function turned(choice: Choice, by: number): Choice {
  return choice === null || choice === "warning" ? choice : { ...choice, by };
}

/** Names the options that differ from their defaults, such as "speed 4, level garden". */
export function changedOptions(arcade: Arcade, game: Game): string {
  const preferences = arcade.preferences(game);
  const defaults = dialsFor(arcade, game, { ...preferences, settings: game.options.initial });
  const turned = dialsFor(arcade, game, preferences)
    .filter(({ label, value }) => value !== defaults.find((dial) => dial.label === label)?.value)
    .map(({ label, value }) => `${label.toLowerCase()} ${value}`);
  // An option that has no dial, such as a twist, can be set in the config or with --set.
  const { dials, pickers = {}, pickedWith = [] } = game.ui;
  const onMenu = [...dials.map(({ option }) => option), ...Object.keys(pickers), ...pickedWith];
  const others = Object.entries(asTyped(preferences.settings))
    .filter(([option, value]) =>
      !onMenu.includes(option) && value !== game.options.initial[option]
    );
  return [...turned, ...others.map((pair) => pair.join(" "))].join(", ");
}
