import { basename } from "node:path";
import { reasonOf } from "../../core/refusal.ts";
import { localTime } from "../../formats/dates.ts";
import { tidyName } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import { orElse, removeFile } from "../../platform/files.ts";
import { displayPath, userPath } from "../../platform/paths.ts";
import { listSaves, type OpenedGame, readSave, type SaveFile } from "../../store/saves.ts";
import { padEnd, shorten } from "../../tui/text.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose, tell } from "../shell/dialogs.ts";
import { askFor } from "../shell/text_field.ts";

/** With no path, the player is asked for one. */
type Choice = { path?: string; remove?: boolean } | null;

const LIST_WIDTH = 72;

/** LOAD: lists the saves of `game`. Null if the player backs out. */
export async function chooseSave(
  arcade: Arcade,
  game: Game,
  backdrop: Backdrop,
): Promise<OpenedGame | null> {
  const { stage } = arcade;
  const opensFiles = game.exchange !== undefined && arcade.guest === null;
  while (true) {
    const saveFiles = listSaves(arcade.dataFolder, game);
    if (saveFiles.length === 0 && !opensFiles) {
      await tell(stage, backdrop, "LOAD", "There are no saved games yet.");
      return null;
    }
    const choice = await choose<Choice>(stage, backdrop, {
      title: "LOAD",
      minWidth: saveFiles.length > 0 ? LIST_WIDTH : 0,
      items: [
        ...saveFiles.map((saveFile) =>
          [() => describe(saveFile), { path: saveFile.path }] as const
        ),
        ...(opensFiles ? [["OPEN A FILE", {}] as const] : []),
      ],
      shortcuts: [{
        key: "delete",
        label: "remove",
        answer: (selected) => selected && { ...selected, remove: true },
      }],
      escape: ["back", null],
    });
    if (choice === null) return null;
    try {
      const path = choice.path ?? (choice.remove ? null : await askForFile(arcade, backdrop));
      if (path === null) continue;
      if (!choice.remove) return readSave(path);
      await confirmRemoval(arcade, path, backdrop);
    } catch (error) {
      await tell(stage, backdrop, "LOAD", reasonOf(error), "", "Nothing has been changed.");
    }
  }
}

async function askForFile({ stage }: Arcade, backdrop: Backdrop): Promise<string | null> {
  const lines = ["A save or an exchange file. It will not be changed."];
  const typed = await askFor("path", stage, backdrop, {
    title: "OPEN A FILE",
    lines,
    suggestion: "",
    escape: "back",
  });
  // A file that is dragged onto a terminal comes in quotes.
  return typed ? userPath(typed.replace(/^(["'])(.*)\1$/, "$2")) : null;
}

/** Describes a save in columns of fixed widths, since only the files in sight are read. */
function describe(saveFile: SaveFile): string {
  const fileName = basename(saveFile.path);
  const saved = orElse(() => saveFile.saved, null);
  if (saved === null) return `${padEnd(shorten(fileName, 28), 30)}cannot be opened`;
  const { steps, scores } = saved.restored;
  return [
    padEnd(saved.savedAt === null ? shorten(fileName, 16) : localTime(saved.savedAt), 16),
    padEnd(`step ${steps}`, 9),
    padEnd(`score ${scores.join(" : ")}`, 13),
    scores.length > 1 ? saved.seats.map(({ name }) => tidyName(name)).join(" vs ") : "",
  ].join("  ").trimEnd();
}

async function confirmRemoval(arcade: Arcade, path: string, backdrop: Backdrop): Promise<void> {
  const sure = await choose(arcade.stage, backdrop, {
    title: "REMOVE THIS SAVE?",
    lines: [arcade.guest === null ? displayPath(path) : basename(path)],
    items: [["KEEP", false], ["REMOVE", true]],
    escape: ["keep", false],
  });
  if (sure) removeFile(path);
}
