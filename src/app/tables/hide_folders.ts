import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import { displayPath } from "../../platform/paths.ts";

/** Takes `folders`, innermost first, out of a message. A file keeps its path within its folder. */
export function hideFolders(folders: readonly string[]): (text: string) => string {
  const patterns = folders.map((folder) => {
    const [url, path, typed, slash] = [pathToFileURL(folder).href, folder, displayPath(folder), sep]
      .map((text) => RegExp.escape(text));
    // A relative path may be an ordinary word, so it counts only with more of a path after it.
    return new RegExp(
      `(?:${url}|${path})(?:(/|${slash})|(?![\\w-]))|(?<!\\S)${typed}(${slash})`,
      "g",
    );
  });
  return (text) =>
    patterns.reduce(
      (rest, pattern) =>
        rest.replace(pattern, (_, first, second) => first ?? second ? "" : "its folder"),
      text,
    );
}
