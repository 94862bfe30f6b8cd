import * as v from "valibot";
import { Refusal } from "./refusal.ts";
import { quote } from "./wording.ts";

/** Checks `raw`, or refuses it with the field, what was found and what was expected. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  raw: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, raw, { abortEarly: true, message: explain });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  throw new Refusal(field === null ? issue.message : `${field}: ${issue.message}`);
}

function explain(issue: v.BaseIssue<unknown>): string {
  if (issue.input === undefined) return "is missing";
  const expected = issue.type.endsWith("length") ? `a length of ${issue.expected}` : issue.expected;
  return `found ${quote(issue.input)}, expected ${expected ?? "another value"}`;
}

/** A whole number from `min` to `max`. */
export function integer(min = 0, max: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  const range = max === Number.MAX_SAFE_INTEGER ? `from ${min}` : `from ${min} to ${max}`;
  return v.custom<number>(
    (input) => Number.isInteger(input) && Number(input) >= min && Number(input) <= max,
    (issue) => `found ${quote(issue.input)}, expected a whole number ${range}`,
  );
}

/** The saved state of a `Random`. A state of all zeros is refused, since it gives only zeros. */
export const randomSchema: v.GenericSchema<number[]> = v.pipe(
  v.array(integer(0, 2 ** 32 - 1)),
  v.length(4),
  v.check((words) => words.some((word) => word !== 0), "is all zeros"),
);

/** Refuses with `reason` unless `condition` holds. It is for checks that a schema cannot make. */
export function ensure(condition: boolean, reason: string): asserts condition {
  if (!condition) throw new Refusal(reason);
}

/** Whether `value` is a JSON object. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An object that may have no other fields than those of `entries`. */
export function onlyFields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const names = Object.keys(entries);
  return v.strictObject(
    entries,
    ({ input, expected }) =>
      expected === "never"
        ? `is not one of ${names.slice(0, -1).join(", ")} and ${names.at(-1)}`
        : `found ${quote(input)}, expected {${names.join(", ")}}`,
  );
}
