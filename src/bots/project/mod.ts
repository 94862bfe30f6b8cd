/** A project is a bot in another language, which Botcade freezes, builds and runs in a sandbox. */

import { basename, dirname, join, resolve } from "node:path";
import { asUsageError, Refusal, withContext, withRewording } from "../../core/refusal.ts";
import { declarationsOf } from "../../engine/bot.ts";
import { guessParams, readParams } from "../../engine/params.ts";
import { gameById } from "../../games/mod.ts";
import { displayPath, userFolder } from "../../platform/paths.ts";
import type { BotFile } from "../bot_file.ts";
import type { Program } from "../program/mod.ts";
import { ProgramProcess } from "../program/program_process.ts";
import { BOT_FOLDER, sandboxed, whyNoSandbox } from "./bubblewrap.ts";
import { buildProject, touchBuild } from "./build.ts";
import { freezeProject } from "./freeze.ts";
import { MANIFEST, type Recipe, recipeFor } from "./recipes.ts";
import { toolchainFor } from "./toolchain.ts";

/** A project that is ready to be started. */
export interface BuiltProject {
  contentId: string;
  recipe: Recipe;
  start: Program["start"];
}

export async function prepareProject(file: BotFile, dataFolder: string): Promise<BuiltProject> {
  const problem = whyNoSandbox();
  if (problem !== null && !file.mayRunUnsandboxed) {
    const flag = file.otherEntries === undefined ? "" : ", or trust it with --unsandboxed";
    throw new Refusal(`there is no sandbox for it: ${problem}${flag}`);
  }
  const project = await freezeProject(file);
  const recipe = recipeFor(project.entry, project.files);
  if (recipe.game !== undefined) withContext(`${MANIFEST}: game`, () => gameById(recipe.game!));
  const home = file.isFolder ? dirname(file.path) : file.path;
  const privateFolders = problem === null ? [userFolder(), dataFolder, dirname(home)] : null;
  const names = new Set(project.files.keys());
  // Compilers and tracebacks name the copies, and the author needs the originals.
  const withOriginals = (text: string): string =>
    text.replace(/[^\s:"'()]+/g, (path) => {
      const name = path.replace(/^(\/bot\/|.*\/builds\/\w+\/)?(\.\/)?/, "");
      if (!names.has(name) || !name.includes(".")) return path;
      return displayPath(file.isFolder ? join(home, name) : home);
    });
  const folder = await withRewording(
    () => buildProject({ project, command: recipe.build, dataFolder, privateFolders }),
    withOriginals,
  );
  const toolchain = await toolchainFor(recipe.run);
  const mounts = ["--ro-bind", folder, BOT_FOLDER, "--chdir", BOT_FOLDER];
  const [program, ...args] = recipe.run;
  const command = privateFolders === null
    ? [basename(program) === program ? program : resolve(folder, program), ...args]
    : sandboxed(recipe.run, toolchain, privateFolders, mounts);
  const place = privateFolders === null ? { folder } : { isSandboxed: true };
  return {
    contentId: project.contentId,
    recipe,
    start(): ProgramProcess {
      touchBuild(folder);
      return new ProgramProcess(command, place, withOriginals);
    },
  };
}

/** What a project has declared, with the parameters that its label sets. */
export function programOf({ recipe, start }: BuiltProject, file: BotFile): Program {
  const { name = null, seats = null, params: defaults, startMs, observation } = recipe;
  const typed = file.params ?? {};
  const params = defaults === undefined
    ? guessParams(typed)
    : asUsageError(() => readParams(declarationsOf({ params: defaults }).paramTypes, typed));
  return { game: file.game!, name, seats, params, defaults, startMs, observation, start };
}
