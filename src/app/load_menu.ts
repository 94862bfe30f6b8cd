import { basename } from "node:path";
import { reasonOf } from "../core/refusal.ts";
import { restore } from "../core/rules.ts";
import type { Game } from "../games/game.ts";
import { removeFile } from "../host/files.ts";
import { displayPath } from "../host/paths.ts";
import { localTime, tidyName } from "../store/names.ts";
import { type Listing, listSaves, readSave } from "../store/saves.ts";
import { tabulate, withWidths } from "../tui/text.ts";
import type { Arcade } from "./arcade.ts";
import { type Backdrop, choose, tell } from "./dialogs.ts";
import { type Plan, planToResume } from "./plan.ts";

type Choice = { path: string; remove?: boolean } | null;

/** LOAD: lists the saves of `game`. Null if the player backs out. */
export async function chooseSave(
  arcade: Arcade,
  game: Game,
  backdrop: Backdrop,
): Promise<Plan | null> {
  const { stage } = arcade;
  while (true) {
    const listings = await listSaves(arcade.dataFolder, game);
    if (listings.length === 0) {
      await tell(stage, backdrop, "LOAD", "There are no saved games yet.");
      return null;
    }
    const labels = await withWidths(() => tabulate(listings.map(describe), "lll"));
    const choice = await choose<Choice>(stage, backdrop, {
      title: "LOAD",
      items: listings.map(({ path }, index) => [labels[index], { path }]),
      shortcuts: [{
        key: "delete",
        label: "remove",
        answer: (selected) => selected && { ...selected, remove: true },
      }],
      escape: ["back", null],
    });
    if (choice === null) return null;
    try {
      if (!choice.remove) return planToResume(await readSave(choice.path));
      await confirmRemoval(arcade, choice.path, backdrop);
    } catch (error) {
      await tell(stage, backdrop, "LOAD", reasonOf(error), "", "The file has been left as it is.");
    }
  }
}

function describe(listing: Listing): string[] {
  if ("problem" in listing) return [tidyName(basename(listing.path)), "cannot be opened"];
  const { saved } = listing;
  const scores = saved.game.rules.scores(restore(saved.game.rules, saved));
  return [
    saved.savedAt === null ? tidyName(basename(listing.path)) : localTime(saved.savedAt),
    `score ${scores.join(" : ")}`,
    scores.length > 1 ? saved.seats.map(({ name }) => tidyName(name)).join(" vs ") : "",
  ];
}

async function confirmRemoval(arcade: Arcade, path: string, backdrop: Backdrop): Promise<void> {
  const sure = await choose(arcade.stage, backdrop, {
    title: "REMOVE THIS SAVE?",
    lines: [displayPath(path)],
    items: [["KEEP", false], ["REMOVE", true]],
    escape: ["keep", false],
  });
  if (sure) removeFile(path);
}
