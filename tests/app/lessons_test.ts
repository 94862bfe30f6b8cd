import assert from "node:assert/strict";
import { LESSONS } from "../../src/app/lessons/course/mod.ts";
import { explainResult } from "../../src/app/lessons/explain.ts";
import { inLanguage } from "../../src/app/lessons/lesson.ts";
import { studentText } from "../../src/app/lessons/student.ts";
import {
  assertEachLessonNeedsItsAnswer,
  assertTheLastAnswerPassesAll,
  classroom,
} from "../support/lessons.ts";
import { botcade, scratch } from "../support/program.ts";

const named = (name) => LESSONS.find(({ id }) => id === `snake/lesson/${name}`);

Deno.test("each answer passes its lesson and fails the next", () =>
  assertEachLessonNeedsItsAnswer("typescript"));

Deno.test("the last answer passes every lesson, and its file is left as it is", () =>
  assertTheLastAnswerPassesAll("typescript"));

Deno.test("the moves that pass one board do not pass the lesson", async () => {
  using room = classroom("typescript");
  for (const lesson of LESSONS) {
    const { games: [{ recording: { tracks: [track] } }] } = await room
      .play(lesson, lesson.answer.typescript);
    const moves = JSON.stringify(Array.from({ length: track.length }, (_, step) => track.at(step)));
    const { verdict } = await room.play(lesson, `return ${moves}[view.step] ?? view.me.heading;`);
    assert.equal(verdict.passed, false, lesson.title);
    assert.ok(verdict.failure.index > 0, lesson.title);
  }
});

Deno.test("a hungrier last answer earns the third star", async () => {
  using room = classroom("typescript");
  const last = LESSONS.at(-1);
  const { verdict } = await room.play(last, last.answer.typescript.replace("0.3", "0.1"));
  assert.equal(verdict.stars, 3);
});

Deno.test("each kind of failure is told in plain words", async () => {
  using room = classroom("typescript");
  const before = (name) => LESSONS[LESSONS.indexOf(named(name)) - 1].answer.typescript;
  for (
    const [name, body, words] of [
      ["wall", 'return "right";', /^At \(8,0\) you went "right", into the wall\. Going "down" was/],
      ["wall", 'return "left";', /asked for "left", but a snake cannot turn back/],
      ["wall", 'return "right;', /^Your file cannot be run\. SyntaxError: .*, in line 10$/],
      ["wall", "return right;", /^At step 0, .* right is not defined, in line 10$/],
      ["wall", "", /did not return a direction/],
      ["wait", 'return ["up", "right", "down"][view.step];', /"down", into your own body/],
      ["path", before("path"), /^Time ran out at step 80, with 0 of 4 apples eaten/],
      ["room", before("room"), /^You were shut in, .* At step 0 you still had a way out/],
      ["tail", before("tail"), /^You were shut in, .* At step 0 you still had a way out/],
      ["heads", before("heads"), /the rival moved into the same cell/],
      ["door", before("door"), /the rival was alive and longer/],
    ]
  ) assert.match(explainResult(named(name), await room.play(named(name), body)), words);
});

Deno.test("learn --check writes one file, which passes nothing yet", async () => {
  using folder = scratch();
  const { code, err, json } = await botcade(folder, "learn", "--check", "--json");
  assert.deepEqual([code, err, folder.list("bots")], [0, "Wrote bots/student.ts.\n", [
    "student.ts",
  ]]);
  assert.deepEqual(
    json().map(({ passed, stars }) => [passed, stars]),
    LESSONS.map(() => [false, 0]),
  );
});

Deno.test("without a terminal, learn names --check and writes nothing", async () => {
  using folder = scratch();
  const { code, err } = await botcade(folder, "learn");
  assert.equal(code, 2);
  assert.match(err, /learn --check/);
  assert.ok(!folder.list(".").includes("bots"));
});

Deno.test("the last answer has sound types", async () => {
  using folder = scratch({ "bots/student.ts": studentText("typescript", LESSONS.at(-1).answer) });
  const flags = ["--games", "1", "--set", "size=6x6", "--json", "--move-ms", "20000"];
  const { json } = await botcade(folder, "bot", "check", "student", ...flags);
  assert.equal(json().at(-1).check.typesOk, true);
});

Deno.test("code in a lesson's words is respelt for Python", () => {
  assert.equal(
    inLanguage("Try `console.log(safeMoves(view))`, `view.rivals[0].head` or `null`.", "python"),
    'Try `print(safe_moves(view))`, `view["rivals"][0]["head"]` or `None`.',
  );
});
