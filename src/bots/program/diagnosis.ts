/** Picks the line that matters out of what a compiler, or a program that has crashed, has written. */

const ERROR_LENGTH = 400;

/** The first error, with its file and line. rustc gives those on the line after it. */
export function firstCompilerError(output: string): string {
  const lines = output.split(/\r?\n/).map((line) => line.trim()).filter((line) => line !== "");
  const at = lines.findIndex((line) => /\berror\b|undefined reference|not found$/i.test(line));
  const place = /^--> (\S+)/.exec(lines[at + 1] ?? "")?.[1];
  const error = lines.at(at)?.slice(0, ERROR_LENGTH) ?? "its build failed, and said nothing";
  return place === undefined ? error : `${place}: ${error}`;
}

/** Finds the error in a program's last `lines` on stderr, with any file and line. */
export function crashReason(lines: readonly string[]): string {
  const text = lines.join("\n");
  const java = /^Exception in thread "[^"]*" (.*)(?:[^]*?^\s*at (?!java\.)\S+\((.+:\d+)\))?/m.exec(
    text,
  );
  if (java !== null) return java[2] === undefined ? java[1] : `${java[1]} at ${java[2]}`;
  const rust = /panicked at (\S+):\n(.*)/.exec(text);
  if (rust !== null) return `${rust[2]} at ${rust[1]}`;
  const python = [...text.matchAll(/^\s*File "(.+)", line (\d+)/gm)]
    .findLast(([, file]) => !/\/lib(64)?\/python|^</.test(file));
  const last = lines.at(-1) ?? "";
  return python === undefined ? last : `${last} at ${python[1]}:${python[2]}`;
}
