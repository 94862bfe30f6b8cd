/** What a bot may import, and what each kind of file becomes in its script. */

import { basename, dirname, extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Refusal, withContext } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import { type Loader, loaderFor, type Plugin } from "../../platform/bundler.ts";
import { canonical, decodeText, isFile, readBytes, withPlainErrors } from "../../platform/files.ts";
import { displayPath, isInside } from "../../platform/paths.ts";
import { botImports, SOURCE_FOLDER } from "../api.ts";
import { MODULE_NAME } from "../bot_file.ts";
import { whyRefused } from "../sandbox/builtins.ts";
import { importAdvice } from "./import_advice.ts";

/** A bot's files are held as text in its sandbox, whose heap is four times this. */
const MAX_BOT_MB = 64;

/** Where a bot lies, and what it must not reach. */
interface Boundary {
  entry: string;
  dataFolder: string;
  /** The files and folders of the other entries in its contest's folder. */
  otherEntries: readonly string[];
}

/** Every file that esbuild bundles is read here, checked, and noted in `read`. */
export function botFilesPlugin(
  boundary: Boundary,
  read: Map<string, Uint8Array<ArrayBuffer>>,
): Plugin {
  const libraries = botImports();
  let size = 0;
  return {
    name: "bot",
    setup(build): void {
      build.onResolve({ filter: /./ }, ({ path: specifier, importer, kind }) => {
        const url = libraries[specifier] ?? urlOf(specifier, importer);
        const library = Object.keys(libraries).find((name) => libraries[name] === url);
        if (library !== undefined) return { namespace: "library", path: library };
        const isNode = url?.startsWith("node:") ??
          (kind === "require-call" && !whyRefused(specifier));
        if (isNode && whyRefused(specifier) === null) {
          return { namespace: "builtin", path: specifier.replace(/^(node:)?/, "node:") };
        }
        const path = url?.startsWith("file:") ? fileURLToPath(url) : "";
        if (isFile(path)) return { path: canonical(path) };
        const advice = importAdvice(dirname(importer), specifier);
        // An import in a function may never run, or be caught, so it fails only when it does run.
        if (kind !== "import-statement") return { namespace: "refused", path: advice };
        return { errors: [{ text: `it imports "${specifier}"\n${advice}` }] };
      });
      build.onLoad({ filter: /./, namespace: "library" }, async ({ path }) => {
        const names = Object.keys(await import(libraries[path])).join(", ");
        return { contents: `export const { ${names} } = __import(${JSON.stringify(path)});` };
      });
      build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
        contents: `module.exports = __import(${JSON.stringify(path)});`,
      }));
      build.onLoad({ filter: /./, namespace: "refused" }, ({ path }) => ({
        contents: `throw new Error(${JSON.stringify(path)});`,
      }));
      build.onLoad({ filter: /./, namespace: "file" }, ({ path, with: { type } }) => {
        const isBotcades = isInside(SOURCE_FOLDER, path);
        if (!isBotcades) checkBoundary(path, boundary);
        return withContext(displayPath(path), () => {
          size += withPlainErrors(() => Deno.statSync(path).size);
          ensure(size <= MAX_BOT_MB * 2 ** 20, `a bot's files may be ${MAX_BOT_MB} MB in all`);
          const bytes = readBytes(path);
          if (!isBotcades) read.set(path, bytes);
          return asModule(path, bytes, type);
        });
      });
    },
  };
}

/** Resolves an import to a URL. Returns undefined for a bare name, such as a package's. */
function urlOf(specifier: string, importer: string): string | undefined {
  return URL.parse(specifier, /^\.{0,2}\//.test(specifier) ? pathToFileURL(importer) : undefined)
    ?.href;
}

function checkBoundary(file: string, { entry, dataFolder, otherEntries }: Boundary): void {
  if (file === entry) return;
  const refuse = (what: string): never => {
    throw new Refusal(`it imports ${displayPath(file)}, which is ${what}`);
  };
  // A bot in bots/GAME/ may share helpers with all of bots/.
  const parent = dirname(dirname(entry));
  const home = basename(parent) === "bots" ? parent : dirname(entry);
  if (isInside(canonical(dataFolder), file) && !MODULE_NAME.test(file)) refuse("the arcade's data");
  if (!isInside(home, file)) refuse("outside its folder");
  if (otherEntries.some((other) => !isInside(other, entry) && isInside(other, file))) {
    refuse("another entry's; entries may share only helpers, whose names start with _");
  }
}

/** Turns a file into a module's source. `type` is that of the import's `with { type }`. */
function asModule(
  path: string,
  bytes: Uint8Array<ArrayBuffer>,
  type?: string,
): { contents: string; loader?: Loader } {
  const extension = extname(path).toLowerCase();
  if (type === "text") return { contents: decodeText(bytes), loader: "text" };
  if (type === "bytes") {
    return { contents: `export default Uint8Array.fromBase64("${bytes.toBase64()}");` };
  }
  if (type === "json") return { contents: jsonModule(decodeText(bytes)) };
  ensure(type === undefined, `it cannot be imported with { type: "${type}" }`);
  if (extension === ".wasm") return { contents: wasmModule(bytes) };
  ensure(extension !== ".json", 'end the import in `with { type: "json" }`');
  ensure(MODULE_NAME.test(path), 'it is no module; add `with { type: "text" }`, or "bytes"');
  return { contents: decodeText(bytes), loader: loaderFor(path) };
}

/** Each game parses the text again, since a bot can change what it has imported. */
function jsonModule(text: string): string {
  withPlainErrors(() => JSON.parse(text));
  return `export default JSON.parse(${JSON.stringify(text)});`;
}

/** As in Deno, the imports of a WebAssembly module name other modules. */
function wasmModule(bytes: Uint8Array<ArrayBuffer>): string {
  const module = withPlainErrors(() => new WebAssembly.Module(bytes));
  const literal = JSON.stringify;
  const needed = [...new Set(WebAssembly.Module.imports(module).map(({ module }) => module))];
  return [
    ...needed.map((name, index) => `import * as needed${index} from ${literal(name)};`),
    `const imports = { ${needed.map((name, index) => `${literal(name)}: needed${index}`)} };`,
    `const compiled = new WebAssembly.Module(Uint8Array.fromBase64("${bytes.toBase64()}"));`,
    `const { exports } = new WebAssembly.Instance(compiled, imports);`,
    ...WebAssembly.Module.exports(module).map(({ name }, index) =>
      `const given${index} = exports[${literal(name)}]; export { given${index} as ${
        literal(name)
      } };`
    ),
  ].join("\n");
}
