import { fileURLToPath, pathToFileURL } from "node:url";
import { displayPath } from "../../platform/paths.ts";
import { botImports } from "../api.ts";
import { spawnFailure } from "../connection.ts";
import { denoArguments } from "../sandbox/launch.ts";

/** What the type checker has to say of the module at `path`; nothing if it is sound. */
export async function typeErrors(path: string): Promise<string[]> {
  const args = denoArguments("check", { imports: botImports() }, pathToFileURL(path).href);
  const command = new Deno.Command(Deno.execPath(), { args, env: { NO_COLOR: "1" } });
  const { success, stderr } = await Promise.try(() => command.output())
    .catch((error) => Promise.reject(spawnFailure(error)));
  return success ? [] : withPaths(new TextDecoder().decode(stderr)).trimEnd().split("\n");
}

/** `text` with each file URL written as the path that the user would type. */
function withPaths(text: string): string {
  // An apostrophe ends a URL only if one has opened it.
  return text.replace(/(?<=')file:\/\/\/[^\s"]+(?=')|file:\/\/\/[^\s"]+/g, (url) => {
    try {
      return displayPath(fileURLToPath(url));
    } catch {
      return url;
    }
  });
}
