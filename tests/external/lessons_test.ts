import assert from "node:assert/strict";
import { LESSONS } from "../../src/app/lessons/course/mod.ts";
import { explainResult } from "../../src/app/lessons/explain.ts";
import {
  assertEachLessonNeedsItsAnswer,
  assertTheLastAnswerPassesAll,
  classroom,
} from "../support/lessons.ts";

Deno.test("in Python, each answer passes its lesson and fails the next", () =>
  assertEachLessonNeedsItsAnswer("python"));

Deno.test("learn --check finds a Python file, and the last answer passes every lesson", () =>
  assertTheLastAnswerPassesAll("python"));

Deno.test("a mistake in Python is told with its line", async () => {
  using room = classroom("python");
  for (
    const [body, words] of [
      ["if 1 == 2", /^Your file cannot be run\. SyntaxError: .*, in line \d+$/],
      ["return right", /^At step 0, your code .* NameError: .*'right'.*, in line \d+$/],
      ["pass", /^At step 0, move did not return a direction: .* but got null\. Does/],
    ]
  ) assert.match(explainResult(LESSONS[0], await room.play(LESSONS[0], body)), words);
});
