import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { listBots } from "../src/bots/catalog.ts";
import { GAMES } from "../src/games/all.ts";
import { ROOT } from "./support/program.ts";

const MAY_IMPORT = {
  core: [],
  tui: [],
  engine: ["core"],
  games: ["engine", "tui", "core"],
  integrations: ["games", "engine", "core"],
  formats: ["integrations", "games", "engine", "tui", "core"],
  library: ["formats", "games", "engine", "core"],
  platform: ["tui", "core"],
  bots: ["platform", "formats", "integrations", "games", "engine", "core"],
  store: ["platform", "formats", "games", "engine", "tui", "core"],
  net: ["platform", "tui", "core"],
  arena: ["bots", "platform", "formats", "games", "engine", "core"],
  league: "arena bots store platform formats games engine core".split(" "),
  tuning: "arena bots platform formats games engine core".split(" "),
  environment: ["bots", "games", "engine", "tui", "core"],
  review: ["bots", "platform", "formats", "games", "engine", "core"],
  app: ["review", "net", "bots", "store", "platform", "formats", "games", "engine", "tui", "core"],
  web: "review app arena bots store platform formats games engine tui core".split(" "),
  cli:
    "environment league tuning review web app arena net bots store platform formats integrations games engine tui core"
      .split(
        " ",
      ),
};

const pathOf = (url) => relative(ROOT, fileURLToPath(url)).replaceAll("\\", "/");

async function importsFrom(entry) {
  const info = new Deno.Command(Deno.execPath(), { args: ["info", "--json", entry], cwd: ROOT });
  const { modules } = JSON.parse(new TextDecoder().decode((await info.output()).stdout));
  return modules.filter(({ specifier }) => specifier.startsWith("file:")).map((module) => ({
    path: pathOf(module.specifier),
    imports: (module.dependencies ?? []).map(({ specifier, code, type }) => {
      const url = (code ?? type).specifier;
      return url.startsWith("file:") && specifier.startsWith(".") ? pathOf(url) : specifier;
    }),
  }));
}

const source = [...await importsFrom("main.ts"), ...await importsFrom("src/library/mod.ts")]
  .filter(({ path }) => path.startsWith("src/"));
/** The game that a file belongs to. An integration belongs to the game that it is named after. */
const gameOf = (path) => /^src\/(?:games|integrations)\/(\w+)\//.exec(path)?.[1];

Deno.test("each folder imports only those below it", () => {
  assert.ok(source.length > 50);
  for (const { path, imports } of source) {
    const folder = path.split("/")[1];
    for (const other of imports) {
      if (other.includes("commander")) assert.equal(folder, "cli", path);
      if (!other.startsWith("src/")) continue;
      assert.ok(
        [folder, ...MAY_IMPORT[folder]].includes(other.split("/")[1]),
        `${path} imports ${other}`,
      );
      const reachesIn = other.startsWith("src/games/") &&
        ![undefined, "snake_board", gameOf(path)].includes(gameOf(other));
      assert.ok(!reachesIn || /^src\/games\/(mod|all)\.ts$/.test(path), `${path} imports ${other}`);
    }
  }
});

Deno.test("only platform, bots and net touch the system, and only a game's folder knows its id", () => {
  const ids = new RegExp(`["'\`](${GAMES.map(({ id }) => id).join("|")})["'\`]`);
  for (const { path } of source) {
    const text = Deno.readTextFileSync(join(ROOT, path)).replace(/\/\*[^]*?\*\/|\/\/ .*/g, "");
    // The library seeds a bot's `Math.random`, and takes its own default seed from it.
    if (path.startsWith("src/library/")) assert.doesNotMatch(text, /\bDeno\./, path);
    else if (!/^src\/(platform|bots|net)\//.test(path)) {
      assert.doesNotMatch(
        text,
        /\bDeno\.|performance\.|Date\.now|setTimeout|Math\.random\(|crypto\./,
        path,
      );
    }
    if (gameOf(path) === undefined) assert.doesNotMatch(text, ids, path);
  }
});

Deno.test("bundled bots use only the public API and their own helpers", async () => {
  for (const game of GAMES) {
    for (const bot of listBots(game)) {
      for (const { path, imports } of await importsFrom(bot.path)) {
        if (!path.startsWith("bots/")) continue;
        const foreign = imports.filter((other) =>
          other !== `botcade/${game.id}` && !other.startsWith("bots/")
        );
        assert.deepEqual(foreign, [], path);
      }
    }
  }
});

Deno.test("no file imports itself by way of others, not even for a type", () => {
  // The text is read, since files that only a child process or a page loads are in no graph.
  const files = readdirSync(join(ROOT, "src"), { recursive: true })
    .filter((path) => path.endsWith(".ts")).map((path) => join(ROOT, "src", path));
  const importsOf = new Map(files.map((path) => {
    const found = Deno.readTextFileSync(path).matchAll(/(?:from |import |import\()"(\.[^"]+)"/g);
    return [path, [...found].map(([, specifier]) => join(dirname(path), specifier))];
  }));
  assert.ok([...importsOf.values()].flat().length > source.length);
  const circles = [];
  const visited = new Set();
  const visit = (path, trail) => {
    if (trail.includes(path)) {
      circles.push(trail.slice(trail.indexOf(path)).map((file) => relative(ROOT, file)));
    } else if (!visited.has(path)) {
      visited.add(path);
      for (const other of importsOf.get(path) ?? []) visit(other, [...trail, path]);
    }
  };
  for (const path of files) visit(path, []);
  assert.deepEqual(circles, []);
});

Deno.test("the code that runs in Node 20 and in browsers uses no newer built-in", async () => {
  const newer = /(Map|Object)\.groupBy|getOrInsert|Promise\.(try|withResolvers)|\.to(Base64|Hex)\(/;
  const library = await importsFrom("src/library/mod.ts");
  for (
    const { path } of [
      ...library,
      ...source.filter(({ path }) => path.startsWith("src/games/")),
    ]
  ) {
    const text = Deno.readTextFileSync(join(ROOT, path)).replace(/\/\*[^]*?\*\/|\/\/ .*/g, "");
    assert.equal(newer.exec(text)?.[0], undefined, path);
  }
});
