/** Measuring and cutting text by terminal columns. */

/** Latin letters, punctuation, arrows, lines and blocks: one column each, known without tables. */
const NARROW = /^[ -~\u00a1-\u00ac\u00ae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc]*$/;
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** More than the longest joined emoji takes. */
const MOST_UNITS_A_COLUMN = 16;
const WIDTHS_KEPT = 4096;

let measure: ((text: string) => number) | null = null;
let segmenter: Intl.Segmenter | null = null;
let guessed = false;

/** Text with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replaceAll("\t", " ").replace(UNSAFE, "?");
}

/** Whether each UTF-16 unit of `text` is a printable character of one column. */
export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}

/** The characters of `text` as a reader sees them, accents and joined emoji included. */
export function graphemes(text: string): string[] {
  return isNarrow(text) ? text.split("") : Array.from(segments(text), ({ segment }) => segment);
}

function segments(text: string): Intl.Segments {
  return (segmenter ??= new Intl.Segmenter("en")).segment(text);
}

/** Whether every width so far has been exact, so that a layout is worth keeping. */
export function widthsAreExact(): boolean {
  return !guessed || measure !== null;
}

/** The columns that `text` takes. For other scripts it is exact only inside `withWidths`. */
export function textWidth(text: string): number {
  if (isNarrow(text)) return text.length;
  if (measure !== null) return measure(printable(text));
  guessed = true;
  return text.length;
}

/**
 * Runs `layOut`, which must be repeatable. The width tables are slow to load, so they are fetched,
 * and `layOut` run again, only once some text has needed them.
 */
export async function withWidths<T>(layOut: () => T): Promise<T> {
  const result = layOut();
  if (widthsAreExact()) return result;
  measure = remembering((await import("string-width")).default);
  return layOut();
}

/** Measuring is slow, and the same characters and names come again and again. */
function remembering(widthOf: (text: string) => number): (text: string) => number {
  const known = new Map<string, number>();
  return (text) => {
    if (known.size > WIDTHS_KEPT) known.clear();
    if (!known.has(text)) known.set(text, widthOf(text));
    return known.get(text)!;
  };
}

/** The start of `text` that fits in `width` columns. */
export function cut(text: string, width: number): string {
  // Only the start is looked at, so that the time does not grow with the text.
  const start = text.slice(0, Math.max(1, width + 1) * MOST_UNITS_A_COLUMN);
  if (isNarrow(start)) return start.slice(0, Math.max(0, width));
  let kept = "";
  for (const { segment: grapheme } of segments(start)) {
    width -= textWidth(grapheme);
    if (width < 0) break;
    kept += grapheme;
  }
  return kept;
}

/** The end of `text` that fits in `width` columns. */
export function cutStart(text: string, width: number): string {
  const backwards = (text: string): string => graphemes(text).reverse().join("");
  return backwards(cut(backwards(text), width));
}

/** `text`, ending in `…` if it had to be cut to fit. */
export function shorten(text: string, width: number): string {
  return cut(text, width) === text ? text : `${cut(text, width - 1)}…`;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - textWidth(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - textWidth(text))) + text;
}

/** Breaks `text` into lines at spaces, and inside any word that is wider than a line. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    let rest = printable(paragraph);
    for (let start = cut(rest, width); start !== rest; start = cut(rest, width)) {
      const fitting = start || graphemes(rest.slice(0, MOST_UNITS_A_COLUMN))[0];
      const space = rest.slice(0, fitting.length + 1).lastIndexOf(" ");
      const length = space > 0 ? space : fitting.length;
      lines.push(rest.slice(0, length));
      rest = rest.slice(length).trimStart();
    }
    return rest === "" && lines.length > 0 ? lines : [...lines, rest];
  });
}

/** Lines up `rows` in columns. `alignment` has an `l` or an `r` for each column. */
export function tabulate(rows: readonly (readonly string[])[], alignment: string): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = [...alignment].map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, textWidth(row[column] ?? "")), 0)
  );
  return cells.map((row) =>
    widths.map((width, column) =>
      (alignment[column] === "r" ? padStart : padEnd)(row[column] ?? "", width)
    ).join("  ")
  );
}
