/** `deno task bench [NAME...]`: the figures in docs/benchmarks.md. With no name, the quick ones. */

const QUICK = [
  "terminal",
  "speed",
  "workbench",
  "programs",
  "scale",
  "contest",
  "pages",
  "battlesnake",
  "review",
];
const LONG = [
  "champion",
  "champion_solid",
  "champion_safety",
  "champion_levels",
  "journey",
  "duelist",
  "brawl",
  "battlesnake_champion",
  "battlesnake_serve",
  "review_mistakes",
  "battleships",
  "battlefield",
  "cube",
  "serve",
  "league",
  "python",
  "tune",
  "endurance",
];
const SUITES = [...QUICK, ...LONG];

const unknown = Deno.args.find((name) => !SUITES.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called ${unknown}; try ${SUITES.join(", ")}.`);
  Deno.exit(2);
}
for (const name of Deno.args.length > 0 ? Deno.args : QUICK) {
  console.log(`\n${name}`);
  await import(`./${name}.ts`);
}
if (Deno.args.length === 0) console.log(`\nThe long ones run by name: ${LONG.join(", ")}.`);
Deno.exit();
