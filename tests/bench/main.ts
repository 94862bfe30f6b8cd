/** `deno task bench [NAME...]`: the figures in docs/benchmarks.md. */

const SUITES = [
  "terminal",
  "speed",
  "workbench",
  "battleships",
  "battlefield",
  "cube",
  "scale",
  "endurance",
  "duelist",
  "champion",
  "champion_safety",
];

for (const name of Deno.args.length > 0 ? Deno.args : SUITES) {
  if (!SUITES.includes(name)) throw new Error(`No benchmark ${name}; try ${SUITES.join(", ")}`);
  console.log(`\n${name}`);
  await import(`./${name}.ts`);
}
Deno.exit();
