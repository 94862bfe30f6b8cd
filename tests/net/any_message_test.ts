import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseReply } from "../../src/bots/sandbox/replies.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { GAMES } from "../../src/games/all.ts";
import { parseFirstWindowMessage, parseSecondWindowMessage } from "../../src/net/join/messages.ts";
import { LineReader } from "../../src/platform/streams.ts";
import { damaged, garbled, runs, unlessRefused, viaJson } from "../support/damage.ts";
import { scripted } from "../support/players.ts";
import { sampleGame, showState } from "../support/samples.ts";

function linesFrom(messages: unknown[]) {
  const texts = messages.map((message) => JSON.stringify(message));
  return fc.oneof(
    fc.constantFrom(...texts),
    garbled(texts).map((bytes) => new TextDecoder().decode(bytes)),
    { weight: 10, arbitrary: damaged(viaJson(messages)).map((each) => JSON.stringify(each)) },
  );
}

Deno.test("lines are the same however their bytes are split, and never over the limit", async () => {
  const pieces = fc.array(fc.constantFrom("a", "é", "界", "😀", "\n", "\r", "\ufeff", "abcdefg"));
  const bytes = fc.oneof(
    fc.uint8Array(),
    pieces.map((all) => new TextEncoder().encode(all.join(""))),
  );
  await fc.assert(
    fc.property(
      bytes,
      fc.array(fc.nat(5)),
      fc.integer({ min: 1, max: 12 }),
      (sent, cuts, limit) => {
        const whole = Uint8Array.from([...sent, 10]);
        const reader = new LineReader(limit);
        let at = 0;
        const lines = [...cuts, whole.length]
          .flatMap((size) => reader.feed(whole.subarray(at, at += size)));
        assert.deepEqual(lines, new LineReader(limit).feed(whole));
        assert.ok(lines.every((line) => line.length <= limit));
        const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(whole);
        assert.equal(lines.join(""), text.replaceAll("\n", ""));
      },
    ),
    runs(500),
  );
});

Deno.test("any line from a bot's process is a reply or is refused", async () => {
  const replies = [
    { type: "loaded", game: "snake", name: "x" },
    { type: "done" },
    { type: "ahead", moves: "AB" },
    { type: "action", action: "up", totalMs: 1, slowestMs: 1 },
    { type: "log", step: 1, text: "hi" },
    { type: "fault", kind: "error", message: "no" },
  ];
  await fc.assert(
    fc.asyncProperty(linesFrom(replies), async (line) => {
      const reply = await unlessRefused(() => parseReply(line));
      if (reply === null) return;
      const model = replies.find(({ type }) => type === reply.type)!;
      for (const field of Object.keys(model).filter((key) => !["action", "name"].includes(key))) {
        assert.equal(typeof reply[field], typeof model[field]);
      }
    }),
    runs(500),
  );
});

for (const game of GAMES) {
  const { recording, saves } = sampleGame(game, Math.min(2, game.seatCounts.at(-1)!));
  const actions = recording.tracks.flatMap((track) => track.pack().actions.slice(0, 4));
  /** Plays `action` for whoever is to act, from the game's first or a later position. */
  const play = (action: unknown, position: number) => {
    const saved = saves[position];
    const { match } = startMatch(saved, 1, saved.seats.map(() => scripted(() => action)));
    assert.ok(match.advance());
    assert.equal(match.result?.fault?.kind ?? "illegal", "illegal");
    if (match.result?.fault) assert.deepEqual(match.state.save(), saved.state);
    else showState(game, match.state.clone());
  };

  Deno.test(`any action from a bot in ${game.id} is played or is illegal`, async () => {
    const messages = actions.map((action) => ({
      type: "action",
      action,
      totalMs: 1,
      slowestMs: 1,
    }));
    await fc.assert(
      fc.asyncProperty(linesFrom(messages), fc.nat(2), async (line, position) => {
        const message = await unlessRefused(() => parseReply(line));
        if (message?.type === "action") play(message.action, position);
      }),
      runs(150),
    );
  });
}

Deno.test("any line between two windows is a message or is refused", async () => {
  const size = { width: 80, height: 24 };
  const fromGuest = [
    { type: "hello", protocol: 3, secret: "abc", window: { size, ascii: false, depth: "256" } },
    { type: "resized", size },
    { type: "key", key: "up" },
    { type: "mouse", x: 3, y: 4 },
  ];
  const fromHost = [
    { type: "refused", reason: "no" },
    { type: "output", text: "hi" },
    { type: "goodbye", lines: ["bye"] },
  ];
  for (
    const [messages, read] of [[fromGuest, parseSecondWindowMessage], [
      fromHost,
      parseFirstWindowMessage,
    ]]
  ) {
    await fc.assert(
      fc.asyncProperty(linesFrom(messages), async (line) => {
        const message = await unlessRefused(() => read(line));
        const model = messages.find(({ type }) => type === message?.type) ?? {};
        for (const field of Object.keys(model).filter((key) => key !== "window")) {
          assert.equal(typeof message[field], typeof model[field]);
        }
        if (message?.window !== undefined) assert.equal(typeof message.window.size.width, "number");
      }),
      runs(300),
    );
  }
});
