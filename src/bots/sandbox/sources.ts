import { basename, dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as v from "valibot";
import { Refusal } from "../../core/refusal.ts";
import { parse } from "../../core/schema.ts";
import { canonical } from "../../platform/files.ts";
import { displayPath, isInside } from "../../platform/paths.ts";
import { botImports, SOURCE_FOLDER } from "../api.ts";
import { type Imports, Workspace } from "./workspace.ts";

/** A bot's module and all that its process may read. */
export interface Sources {
  entry: string;
  files: readonly string[];
  imports: Imports;
}

const graphSchema = v.object({
  modules: v.array(v.object({
    specifier: v.string(),
    dependencies: v.optional(
      v.array(v.object({ code: v.optional(v.object({ specifier: v.optional(v.string()) })) })),
      [],
    ),
  })),
});

/**
 * Lists the files that the bot at `path` imports, without running it. They are granted one by one,
 * because a link leads out of a granted folder. `dataFolder` holds other seats' secrets.
 */
export async function findSources(
  path: string,
  dataFolder: string,
): Promise<Sources> {
  const [entry, imports] = [canonical(path), botImports()];
  using workspace = new Workspace(imports);
  const info = await workspace.deno("info", ["--json", pathToFileURL(entry).href]).output();
  const text = new TextDecoder().decode(info.success ? info.stdout : info.stderr);
  if (info.signal !== null) throw new Refusal(`reading it was ended by ${info.signal}`);
  if (!info.success) throw new Refusal(withPaths(text.replace(/^error: /, "").split("\n")[0]));
  const { modules } = parse(graphSchema, JSON.parse(text));
  const reached = new Set([pathToFileURL(entry).href]);
  for (const url of reached) {
    for (const { code } of modules.find(({ specifier }) => specifier === url)?.dependencies ?? []) {
      if (code?.specifier !== undefined) reached.add(code.specifier);
    }
  }
  const files = [...reached].filter((url) => !url.startsWith("node:")).map((url) => {
    if (url.startsWith("file:")) return fileURLToPath(url);
    throw new Refusal(`it imports ${url}, but a bot has no packages and no network`);
  });
  const own = files.filter((file) => !isInside(SOURCE_FOLDER, canonical(file)));
  for (const file of own) checkNeighbour(canonical(file), entry, canonical(dataFolder));
  return { entry, files: own, imports };
}

function checkNeighbour(file: string, entry: string, dataFolder: string): void {
  // A bot in bots/GAME/ may share helpers with all of bots/.
  const parent = dirname(dirname(entry));
  const home = basename(parent) === "bots" ? parent : dirname(entry);
  const isData = isInside(dataFolder, file) && !/\.[cm]?[jt]sx?$/.test(file);
  if (isInside(home, file) && !isData) return;
  throw new Refusal(
    `it imports ${displayPath(file)}, which is ${
      isData ? "the arcade's data" : "outside its folder"
    }`,
  );
}

/** `text` with each file URL written as the path that the user would type. */
export function withPaths(text: string): string {
  // An apostrophe ends a URL only if one has opened it.
  return text.replace(/(?<=')file:\/\/\/[^\s"]+(?=')|file:\/\/\/[^\s"]+/g, (url) => {
    try {
      return displayPath(fileURLToPath(url));
    } catch {
      return url;
    }
  });
}
