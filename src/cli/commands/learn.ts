import { type Command, Option } from "@commander-js/extra-typings";
import { LESSONS } from "../../app/lessons/course/mod.ts";
import { explainResult } from "../../app/lessons/explain.ts";
import { LESSON_LANGUAGES, type LessonLanguage } from "../../app/lessons/lesson.ts";
import { showLessons } from "../../app/lessons/lesson_screen.ts";
import { ratingCommand } from "../../app/lessons/pages.ts";
import { playLesson } from "../../app/lessons/play_lesson.ts";
import { languagesBegun, openStudent, type Student } from "../../app/lessons/student.ts";
import { hasTerminal, openArcade } from "../../app/mod.ts";
import { UsageError } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import { displayPath } from "../../platform/paths.ts";
import { type CommandContext, commandContext, type CommandFlags } from "../context.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { commandLoader } from "../loader.ts";

interface LearnFlags extends CommandFlags {
  language?: LessonLanguage;
  check?: boolean;
}

export function addLearn(parent: Command): void {
  parent.command("learn").description("write your first bot, lesson by lesson")
    .addOption(
      new Option("--language <LANGUAGE>", "what you write in (default: as before, or typescript)")
        .choices(LESSON_LANGUAGES),
    )
    .option("--check", "play every lesson without a screen, and say which your bot passes")
    .addOption(FLAGS.moveMs).addOption(FLAGS.startMs)
    .addOption(FLAGS.json).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", examples("learn", "learn --language python", "learn --check"))
    .action((flags) => learn(flags));
}

async function learn(flags: LearnFlags): Promise<void> {
  if (flags.json && !flags.check) throw new UsageError("--json goes with --check");
  if (!flags.check && !hasTerminal()) {
    throw new UsageError("the lessons need a terminal; learn --check does not");
  }
  const student = openStudent(flags.language ?? languagesBegun()[0] ?? "typescript");
  await (flags.check ? checkLessons : openLessons)(student, commandContext(flags));
}

async function openLessons(student: Student, { options, output }: CommandContext): Promise<void> {
  let isFinished = false;
  await openArcade(options, async (arcade) => {
    isFinished = await showLessons(arcade, student);
  });
  output.print(`Your bot is ${displayPath(student.file.path)}.`);
  if (isFinished) output.print(`This rates it: ${ratingCommand(student)}`);
}

/** Prints a line for each lesson. It judges the file as it is now, and stores nothing. */
async function checkLessons({ file, isNew }: Student, context: CommandContext): Promise<void> {
  const { output } = context;
  if (isNew) output.warn(`Wrote ${displayPath(file.path)}.`);
  using loader = commandLoader(context);
  for (const [index, lesson] of LESSONS.entries()) {
    const result = await playLesson(lesson, file, loader);
    const [{ title }, { passed, stars }] = [lesson, result.verdict];
    const reason = explainResult(lesson, result) ?? undefined;
    output.printJson({ lesson: index + 1, title, passed, stars, reason });
    const outcome = passed ? `passed, ${counted(stars, "star")}` : reason;
    output.print(`${`${index + 1}`.padStart(2)}  ${title.padEnd(22)}${outcome}`);
  }
}
