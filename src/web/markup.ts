/** HTML templates. Every value is escaped unless it is `Markup`, so users' text stays text. */

import { printable } from "../tui/text.ts";

export class Markup {
  constructor(readonly source: string) {}
}

/** A value in a template. `false` and `null` add nothing, which suits optional parts. */
export type Content = Markup | string | number | false | null | readonly Content[];

/** Builds HTML from a template. Values are safe in text and in quoted attributes. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  const source = parts.map((part, index) =>
    part.replace(/\n +/g, "\n") + sourceOf(values[index] ?? null)
  );
  return new Markup(source.join(""));
}

/** Writes `value` as JSON with `<` escaped, so that it cannot end its script element. */
export function jsonMarkup(value: unknown): Markup {
  return new Markup(JSON.stringify(value).replaceAll("<", "\\u003c"));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === null) return "";
  if (typeof content === "object") return content.map(sourceOf).join("");
  return printable(String(content)).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
