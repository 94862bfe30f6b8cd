import assert from "node:assert/strict";
import { split } from "shlex";
import { LESSONS } from "../../src/app/lessons/course/mod.ts";
import { inLanguage, LESSON_LANGUAGES } from "../../src/app/lessons/lesson.ts";
import { showLessons } from "../../src/app/lessons/lesson_screen.ts";
import { drawSidePanel } from "../../src/app/lessons/panels.ts";
import { openStudent, studentText } from "../../src/app/lessons/student.ts";
import { pickBot } from "../../src/app/menus/bot_picker.ts";
import { progressIn } from "../../src/formats/progress.ts";
import { DEFAULT_GAME, gameById } from "../../src/games/mod.ts";
import { runIn } from "../../src/platform/surroundings.ts";
import { readProgress } from "../../src/store/progress.ts";
import { TestArcade } from "../support/arcade.ts";
import { botcade, scratch, until } from "../support/program.ts";
import { draw } from "../support/screens.ts";

const inFolder = (folder, work) => runIn({ folder: folder.path, variables: {}, write() {} }, work);
const shows = (cabinet, pattern) =>
  until(() => pattern.test(cabinet.text), () => `${pattern} in ${cabinet.text}`);
const picker = (game) => (arcade) => pickBot(arcade, game, "CHOOSE", "greedy", () => {});

Deno.test("from a picker: a crash, a hint, a save that passes, and the bot is picked", async () => {
  using folder = scratch();
  await inFolder(folder, async () => {
    let picked;
    await using cabinet = await TestArcade.open(
      folder.data,
      async (arcade) => picked = await picker(DEFAULT_GAME)(arcade),
    );
    assert.ok(await cabinet.choose("WRITE YOUR OWN"));
    assert.ok(await cabinet.choose("TYPESCRIPT"));
    await shows(cabinet, /champion 13 10 10 .* NOT YET At \(8,0\)/);
    await cabinet.skipTo(/step 8/);
    await cabinet.press("enter", "a", "h");
    assert.match(cabinet.text, /LESSON 1 .* HINT/);
    await cabinet.press("a");
    assert.match(cabinet.text, /ONE ANSWER .* view.width - 1/);
    folder.write("bots/student.ts", studentText("typescript", LESSONS[0].answer));
    await shows(cabinet, /PASSED ★★★ 33 steps in all\. The champion: 33\./);
    assert.equal(progressIn(readProgress(folder.data), LESSONS[0].id).stars, 3);
    await cabinet.press("enter");
    await shows(cabinet, /LESSON 2 .* NOT YET/);
    await cabinet.press("escape", "enter");
    assert.equal(picked.label, "student");

    const learn = (arcade) => showLessons(arcade, openStudent("typescript"));
    await using again = await TestArcade.open(folder.data, learn);
    assert.match(again.text, /LESSON 2/);
  });
});

Deno.test("the last lesson ends with a command that rates the bot", async () => {
  using folder = scratch({ "bots/student.ts": studentText("typescript", LESSONS.at(-1).answer) });
  const command = await inFolder(folder, async () => {
    const learn = (arcade) => showLessons(arcade, openStudent("typescript"));
    await using cabinet = await TestArcade.open(folder.data, learn);
    await cabinet.press(...LESSONS.map(() => "n"));
    await shows(cabinet, /LESSON 13 .* PASSED/);
    await cabinet.press("enter");
    return /arena student .*?dualSize=\w+/.exec(cabinet.text)[0];
  });
  const flags = ["--games", "2", "--set", "steps=10", "--move-ms", "20000", "--json"];
  const { json } = await botcade(folder, ...split(command), ...flags);
  assert.ok(json().at(-1).table.some(({ bot, elo }) => bot === "student" && elo !== undefined));
});

Deno.test("the lessons are offered to no guest, and in no other game", async () => {
  using folder = scratch();
  for (const [game, guest] of [[DEFAULT_GAME, { name: "ann" }], [gameById("cube"), null]]) {
    await using cabinet = await TestArcade.open(
      folder.data,
      (arcade) => picker(game)(Object.assign(arcade, { guest })),
    );
    assert.match(cabinet.text, /random/);
    assert.doesNotMatch(cabinet.text, /WRITE YOUR OWN/);
  }
});

Deno.test("every idea and hint fits the panel of the smallest window", () => {
  for (const lesson of LESSONS) {
    for (const language of LESSON_LANGUAGES) {
      const student = { language, file: { path: "student" } };
      const session = { lesson, student, result: null, champion: null };
      [lesson.idea, lesson.hint].forEach((text, isHint) => {
        const rows = draw(34, 19, (canvas) => drawSidePanel(canvas, session, isHint, 0)).rows();
        const words = inLanguage(text, language).replace(/[`\s]/g, "");
        assert.ok(rows.join("").replaceAll(" ", "").includes(words), rows.join("\n"));
      });
    }
  }
});
