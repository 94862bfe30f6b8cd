import assert from "node:assert/strict";
import { LESSONS } from "../../src/app/lessons/course/mod.ts";
import { playLesson } from "../../src/app/lessons/play_lesson.ts";
import { FIRST_MOVE, studentText } from "../../src/app/lessons/student.ts";
import { findBot } from "../../src/bots/catalog.ts";
import { BotLoader } from "../../src/bots/load.ts";
import { ENDINGS } from "../../src/bots/new/starters.ts";
import { botcade, scratch } from "./program.ts";

/** A whole bot whose `move` is `body`. */
export const botWith = (language, body) => studentText(language, { [language]: body });

/** Plays lessons with bots that are given as the body of their `move`. */
export function classroom(language) {
  const folder = scratch();
  const loader = new BotLoader({ dataFolder: folder.data, moveMs: 20_000, startMs: 20_000 });
  let written = 0;
  return {
    play(lesson, body) {
      const path = folder.write(
        `${written++}/student${ENDINGS[language]}`,
        botWith(language, body),
      );
      return playLesson(lesson, findBot(path), loader);
    },
    [Symbol.dispose]() {
      loader[Symbol.dispose]();
      folder[Symbol.dispose]();
    },
  };
}

export async function assertEachLessonNeedsItsAnswer(language) {
  using room = classroom(language);
  assert.ok(LESSONS.length >= 12);
  for (const [index, lesson] of LESSONS.entries()) {
    const earlier = await room.play(lesson, (LESSONS[index - 1]?.answer ?? FIRST_MOVE)[language]);
    assert.equal(earlier.loadError, null, lesson.title);
    assert.notEqual(earlier.games[0].attempt.fault?.kind, "load", lesson.title);
    assert.equal(earlier.verdict.passed, false, lesson.title);
    const { verdict } = await room.play(lesson, lesson.answer[language]);
    assert.deepEqual(verdict.failure, null, lesson.title);
  }
}

export async function assertTheLastAnswerPassesAll(language) {
  const [name, text] = [
    `student${ENDINGS[language]}`,
    studentText(language, LESSONS.at(-1).answer),
  ];
  using folder = scratch({ [`bots/${name}`]: text });
  const { code, err, json } = await botcade(
    folder,
    "learn",
    "--check",
    "--json",
    "--move-ms=20000",
  );
  assert.equal(code, 0, err);
  assert.deepEqual(
    json().map(({ lesson, title, passed }) => [lesson, title, passed]),
    LESSONS.map(({ title }, index) => [index + 1, title, true]),
  );
  assert.deepEqual(json().map(({ stars }) => stars), [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 1]);
  assert.deepEqual([folder.list("bots"), folder.read(`bots/${name}`)], [[name], text]);
}
