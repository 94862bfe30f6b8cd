const QUOTE_LENGTH = 60;

/** A value as a message shows it: JSON, cut short. */
export function quote(value: unknown): string {
  if (value === undefined) return "nothing";
  const text = typeof value === "number" ? String(value) : JSON.stringify(value) ?? String(value);
  return text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}...` : text;
}

/** `a, b or c`. */
export function alternatives(words: readonly string[]): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
}

/** `1 ship`, `2 ships`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** `a list`, `an Error`, `an 18%`. A number must be below 1000. */
export function withArticle(words: string): string {
  return `${/^([aeio]|8|1[18]\b)/i.test(words) ? "an" : "a"} ${words}`;
}

/** `1st` for rank 0. */
export function ordinal(rank: number): string {
  const number = rank + 1;
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${isTeen ? "th" : ["st", "nd", "rd"][rank % 10] ?? "th"}`;
}

/** `4:05`, and from an hour on `1:04:05`. */
export function clockText(totalSeconds: number): string {
  const seconds = Math.floor(totalSeconds);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (count: number): string => String(count % 60).padStart(2, "0");
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}`;
}
