import assert from "node:assert/strict";
import { join } from "node:path";
import { Listener } from "../../src/net/listener.ts";
import { listInvitations } from "../../src/net/invitations.ts";
import { findInvitation, visit } from "../../src/net/join.ts";
import { scratch, until } from "../support/program.ts";

const TABLE = {
  type: "table",
  game: "any",
  round: 1,
  settings: {},
  names: ["A", "B"],
  seat: 1,
  step: 4,
  toAct: true,
  paused: false,
  view: { own: 1 },
  outcome: null,
} as const;

function open(folder) {
  const doorway = new Listener(folder.data, "any", () => {});
  doorway.invite();
  doorway.show(TABLE);
  return doorway;
}

/** Connects to the test's own doorway, sends `text`, and returns all that comes back. */
async function intrude(port, text) {
  using connection = await Deno.connect({ hostname: "127.0.0.1", port });
  await connection.write(new TextEncoder().encode(text)).catch(() => {});
  return await connection.read(new Uint8Array(100)).catch(() => null);
}

Deno.test("the secret is for this user alone, and is gone once the seat is taken", async () => {
  using folder = scratch();
  using doorway = open(folder);
  const invitation = findInvitation(folder.data);
  const mode = Deno.statSync(join(folder.data, "waiting", `${doorway.code}.json`)).mode;
  if (Deno.build.os !== "windows") assert.equal(mode & 0o077, 0);
  const received = [];
  const link = await visit(invitation, (message) => received.push(message));
  await until(() => received.length > 0, () => "the table");
  assert.deepEqual([received, listInvitations(folder.data)], [[TABLE], []]);
  link.close();
  await until(() => !doorway.hasGuest, () => "the guest to go");
});

Deno.test("stray and malformed connections are dropped, and the guest plays on", async () => {
  using folder = scratch();
  using doorway = open(folder);
  const invitation = findInvitation(folder.data);
  const [actions, refusals] = [[], []];
  doorway.onAction = (step, action) => (actions.push([step, action]), null);
  const guest = await visit(invitation, () => {});
  await until(() => doorway.hasGuest, () => "the guest");
  const strays = [
    "GET / HTTP/1.1\r\n\r\n",
    `{"type":"hello","protocol":1,"secret":"guess"}\n`,
    `{"type":"action","step":4,"action":1}\n`,
    `${"[".repeat(30_000)}${"]".repeat(30_000)}\n`,
    "x".repeat(70_000),
  ];
  for (const text of strays) assert.equal(await intrude(invitation.port, text), null);
  await (await visit(invitation, (message) => refusals.push(message))).closed;
  assert.deepEqual(refusals, [{ type: "refused", reason: "its second seat is taken" }]);
  guest.send({ type: "action", step: 4, action: "mine" });
  await until(() => actions.length > 0, () => "the action");
  assert.deepEqual(actions, [[4, "mine"]]);
  guest.close();
  await until(() => !doorway.hasGuest, () => "the guest to go");
});

Deno.test("a code is needed only when several games wait, and a killed arcade's does not count", () => {
  const dead = JSON.stringify({ game: "any", port: 1, secret: "old" });
  using folder = scratch({ "data/waiting/dead.json": dead, "data/waiting/dead.json.lock": "" });
  assert.throws(() => findInvitation(folder.data), /no game is waiting/);
  using first = open(folder);
  assert.equal(findInvitation(folder.data).code, first.code);
  using second = open(folder);
  assert.throws(() => findInvitation(folder.data), /several games wait/);
  assert.equal(findInvitation(folder.data, second.code).code, second.code);
});
