import { pathToFileURL } from "node:url";
import { type Sources, withPaths } from "./sources.ts";
import { Workspace } from "./workspace.ts";

/** What the type checker has to say of a bot; nothing if it is sound. It runs none of the bot. */
export async function typeErrors({ entry, imports }: Sources): Promise<string[]> {
  using workspace = new Workspace({ imports });
  const { success, stderr } = await workspace.output("check", [pathToFileURL(entry).href]);
  return success ? [] : withPaths(new TextDecoder().decode(stderr)).trimEnd().split("\n");
}
