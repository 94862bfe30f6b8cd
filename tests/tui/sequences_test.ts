import assert from "node:assert/strict";
import { needsAscii } from "../../src/tui/capabilities.ts";
import { InputDecoder } from "../../src/tui/decoder.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** `reads` come with a pause after each. The result is the same when they come byte by byte. */
function decode(...reads: string[]) {
  const [whole, split] = [(bytes) => [bytes], (bytes) => [...bytes].map((b) => Uint8Array.of(b))]
    .map((cut) => {
      const decoder = new InputDecoder();
      return reads.flatMap((text) => [
        ...cut(bytesOf(text)).flatMap((bytes) => decoder.feed(bytes)),
        ...(decoder.pending === "escape" ? decoder.flush() : []),
      ]).map((event) => event.key ?? event);
    });
  assert.deepEqual(split, whole);
  return whole;
}

const functionKeys = [2, ...range(11, 34)];
const UNUSED = {
  "Alt": [..."aZ1 ]P_^\\ф😀\r\t\x7f\x01"],
  "xterm and tmux": [
    ...[..."PQRSEIjklmnopqrstuvwxy "].map((final) => `O${final}`),
    ...[..."PQRSE"].flatMap((final) => [`[1;2${final}`, `O2${final}`, `O1;5${final}`]),
    ...functionKeys.flatMap((number) => [`[${number}~`, `[${number};5~`]),
    ...[3, 4, 7, 8, 9].flatMap((alt) => [`[1;${alt}A`, `[1;${alt}H`, `[3;${alt}~`, `O${alt}D`]),
    ...["[E", "[I", "[O", "[27;5;13~", "[97;5u", "[?1;2c"],
  ],
  "rxvt": [
    ...range(1, 34).flatMap((number) => [..."$^@"].map((final) => `[${number}${final}`)),
    ...[..."abcd"].flatMap((final) => [`[${final}`, `O${final}`]),
    ...["\x1b[A", "\x1bOA", "\x1b[3~", "\x1b[3$", "\x1b[11~"],
  ],
  "the Linux console": [...[..."ABCDE"].map((final) => `[[${final}`), "[G", "[P", "\x1b[[A"],
};

for (const [source, sequences] of Object.entries(UNUSED)) {
  Deno.test(`unused keys of ${source} act as no key and swallow none`, () => {
    for (const rest of sequences) {
      assert.deepEqual(decode(`\x1b${rest}w\x1b[A`), ["w", "up"], JSON.stringify(rest));
    }
  });
}

Deno.test("a key that also starts a sequence is over after the short wait", () => {
  for (const rest of ["[", "O", "[M"]) assert.deepEqual(decode(`\x1b${rest}`, "A"), ["A"]);
  assert.deepEqual(decode("\x1b", "A", "\x1b\x1b", "w"), ["escape", "A", "escape", "w"]);
  assert.deepEqual(decode("\x1b[1;", "5A"), ["up"]);
});

Deno.test("a paste is one event, whatever it holds", () => {
  const text = "1\r\n\x03\x1b[A\x1b[200~\x1b[20Ада";
  const paste = { type: "paste", text };
  assert.deepEqual(decode(`a\x1b[200~${text}\x1b[201~\n`), ["a", paste, "enter"]);
  assert.deepEqual(decode(`\x1b\x1b[200~${text}`, "\x1b[201~"), [paste]);
});

Deno.test("a huge paste is cut, and one that never ends gives the keys back", () => {
  const decoder = new InputDecoder();
  assert.deepEqual(decoder.feed(bytesOf(`\x1b[200~${"\r".repeat(1e6)}`)), []);
  assert.deepEqual(decoder.flush(), [{ type: "paste", text: "\r".repeat(4096) }]);
  assert.deepEqual(decoder.feed(bytesOf("w")), [{ type: "key", key: "w" }]);
});

Deno.test("a locale with another charset than UTF-8, or LC_ALL=C, needs ASCII", () => {
  const cases = [
    [{ LC_ALL: "C", LANG: "en_GB.UTF-8" }, true],
    [{ LC_ALL: "POSIX" }, true],
    [{ LANG: "ru_RU.KOI8-R" }, true],
    [{ LC_ALL: "", LC_CTYPE: "de_DE.ISO-8859-15@euro", LANG: "de_DE.UTF-8" }, true],
    [{ LC_ALL: "C.utf8", LANG: "ja_JP.eucJP" }, false],
    [{ LC_CTYPE: "UTF-8" }, false],
    [{ LANG: "C" }, false],
    [{}, false],
  ];
  for (const [env, ascii] of cases) assert.equal(needsAscii((name) => env[name]), ascii, env);
});
