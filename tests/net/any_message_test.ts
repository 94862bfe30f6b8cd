import assert from "node:assert/strict";
import * as fc from "fast-check";
import { checkTable } from "../../src/app/play/guest.ts";
import { restore } from "../../src/engine/rules.ts";
import { GAMES } from "../../src/games/mod.ts";
import { parseReply } from "../../src/bots/sandbox/replies.ts";
import { LineReader } from "../../src/platform/streams.ts";
import { parseGuestMessage, parseHostMessage } from "../../src/net/messages.ts";
import { Match } from "../../src/engine/match.ts";
import { damaged, garbled, runs, unlessRefused, viaJson } from "../support/damage.ts";
import { sampleGame, show, showState } from "../support/samples.ts";
import { tableOf } from "../support/screens.ts";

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
  const { rules } = game;
  const { recording, saves } = sampleGame(game, game.seatCounts.at(-1)!);
  const actions = recording.tracks.flatMap((track) => track.pack().actions.slice(0, 4));
  /** Plays `action` for whoever is to act, from the game's first or a later position. */
  const play = (action: unknown, position: number) => {
    const saved = saves[position];
    const state = restore(rules, saved);
    const match = new Match(rules, state, saved.seats.map(() => ({ take: () => action })));
    assert.ok(match.advance());
    assert.equal(match.result?.fault?.kind ?? "illegal", "illegal");
    if (match.result?.fault) assert.deepEqual(rules.save(state), saved.state);
    else showState(saved, restore(rules, { ...saved, state: rules.save(state) }), match.result);
  };

  Deno.test(`any action in ${game.id}, from a bot or a guest, is played or is illegal`, async () => {
    const fromBot = actions.map((action) => ({ type: "action", action, totalMs: 1, slowestMs: 1 }));
    const fromGuest = [
      { type: "hello", protocol: 1, secret: "abc" },
      ...actions.map((action) => ({ type: "action", step: 0, action })),
    ];
    for (
      const [messages, read] of [[fromBot, parseReply], [fromGuest, parseGuestMessage]] as const
    ) {
      await fc.assert(
        fc.asyncProperty(linesFrom(messages), fc.nat(2), async (line, position) => {
          const message = await unlessRefused(() => read(line));
          if (message?.type === "action") play(message.action, position);
        }),
        runs(100),
      );
    }
  });

  if (rules.parseView === undefined) continue;
  Deno.test(`any table of ${game.id} from the first window is refused or can be shown`, async () => {
    const tables = saves.map((saved) => {
      const state = restore(rules, saved);
      return {
        ...{ type: "table", game: game.id, round: 1, settings: saved.settings, paused: false },
        ...{ names: ["ANN", "BOB"], seat: 1, step: rules.steps(state) },
        ...{ toAct: rules.toAct(state, 1), view: rules.view(state, 1) },
        outcome: rules.outcome(state),
      };
    });
    let shown = 0;
    await fc.assert(
      fc.asyncProperty(linesFrom([...tables, { type: "refused", reason: "no" }]), async (line) => {
        const checked = await unlessRefused(() => {
          const message = parseHostMessage(line);
          return message.type === "table" ? checkTable(message) : null;
        });
        if (checked === null) return;
        const { view, step, seat, settings, outcome } = checked.table;
        show(checked.game, { view, step, table: tableOf(game, 2, { seat, settings, outcome }) });
        shown++;
      }),
      runs(400),
    );
    assert.ok(shown > 40);
  });
}
