/** `serve`, as OpenSSH's client meets it. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { gameById } from "../../src/games/all.ts";
import { guestFolder } from "../../src/store/guests.ts";
import { listSaves } from "../../src/store/saves.ts";
import { botcade, scratch, sleep, until } from "../support/program.ts";
import { HOST, sshArguments, startDuel, startServer } from "../support/ssh.ts";
import { KEYS, Window, windowTest } from "../support/window.ts";

const battleships = gameById("battleships");
const PASSWORD = "open sesame";
const [CTRL_C, CTRL_Z] = ["\x03", "\x1a"];

/** Makes `ssh` take its password from a variable. */
function environmentOf(password = PASSWORD) {
  const askpass = join(import.meta.dirname!, "askpass");
  return { SSH_ASKPASS: askpass, SSH_ASKPASS_REQUIRE: "force", PASSWORD: password };
}

function guestOf(folder, port, name, options = {}) {
  const env = { ...environmentOf(), ...options.env };
  const args = [...sshArguments(folder, port, options.keys), `${name}@${HOST}`];
  return new Window(folder, args, { ...options, command: ["ssh"], env });
}

function makeKey(folder, type, name = type) {
  const path = join(folder.path, name);
  const args = ["-q", "-t", type, "-N", "", "-f", path];
  assert.ok(new Deno.Command("ssh-keygen", { args }).outputSync().success);
  return path;
}

/** Runs one of OpenSSH's programs with no terminal. */
async function run(folder, port, [program, ...args], { password = PASSWORD, input = "" } = {}) {
  const child = new Deno.Command(program, {
    args: [...sshArguments(folder, port), ...args],
    env: { ...environmentOf(password), TERM: "xterm" },
    cwd: folder.path,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  void new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  return { code, said: await new Blob([stdout, stderr]).text() };
}

async function serve(folder) {
  const server = new Window(folder, ["serve", "--port", "0", "--json"], {
    env: { BOTCADE_PASSWORD: PASSWORD },
  });
  await server.until(() => server.output.includes("}"));
  return Object.assign(server, JSON.parse(/{.*}/.exec(server.output)[0]));
}

async function isGivenBack(guest, status) {
  assert.equal(await guest.exited(), status, guest.text);
  const { buffer, modes } = guest.terminal;
  assert.deepEqual([buffer.active.type, modes.mouseTrackingMode], ["normal", "none"]);
}

const savedAt = (folder, name) =>
  listSaves(guestFolder(folder.data, name), battleships)[0]?.saved.restored;

/** The save is how this test knows where the ships are. */
async function fire(folder, guest, seat, kind) {
  await guest.see(/, fire (again )?at/);
  const before = savedAt(folder, "ANN");
  const { own } = before.view(1 - seat);
  const row = own.findIndex((cells) => cells.includes(kind));
  guest.type(`${"abcdefghij"[own[row].indexOf(kind)]}${row + 1}`, KEYS.enter);
  await guest.until(() => {
    try {
      return savedAt(folder, "ANN")?.steps !== before.steps;
    } catch {
      // The last shot removes it.
      return false;
    }
  });
}

async function startBattle(ann, bob, watcher?) {
  await startDuel("BATTLESHIPS", ann, bob, watcher);
  for (const player of [ann, bob]) {
    await player.see("is your fleet ready?");
    player.type(KEYS.enter);
  }
}

windowTest("two guests play Snake and Battleships to the end, while a third watches", async () => {
  using folder = scratch();
  await using server = await serve(folder);
  assert.deepEqual([server.host, server.password], [HOST, PASSWORD]);
  await using ann = guestOf(folder, server.port, "ANN");
  await ann.see("ANN has come in");
  const known = new Deno.Command("ssh-keygen", { args: ["-lf", join(folder.path, "known_hosts")] });
  assert.ok(new TextDecoder().decode(known.outputSync().stdout).includes(server.fingerprint));
  const keys = [makeKey(folder, "ed25519")];
  await using bob = guestOf(folder, server.port, "BOB", { env: { TERM: "linux" }, keys });
  await using cy = guestOf(folder, server.port, "CY", { columns: 100, rows: 30 });

  await startDuel("SNAKE", ann, bob, cy);
  await bob.see(/READY +\d/);
  // ANN goes the long way, and BOB straight into the wall.
  await ann.see(/READY +\d/);
  ann.type(KEYS.right, CTRL_Z);
  await ann.see("YOU WIN");
  await bob.see("YOU LOSE");
  await cy.see(/ANN WINS[^]*BOB hit the wall/);
  assert.ok(ann.output.includes("38;5;") && !bob.output.includes("38;5;"));
  for (const guest of [ann, bob, cy]) {
    await guest.see(/\d +LEAVE/);
    guest.click(guest.find("LEAVE"));
  }
  await cy.see("No table is open");

  await startBattle(ann, bob, cy);
  await fire(folder, ann, 0, "ship");
  await cy.see("ANN fires again");
  await fire(folder, ann, 0, "water");
  bob.kill();
  for (const guest of [ann, cy]) await guest.see("BOB has dropped out");
  ann.resize(120, 40);
  await ann.until(() => ann.rows[39].includes("Esc menu"));
  await using again = guestOf(folder, server.port, "BOB", { keys });
  await ann.seeNo("dropped out");
  await using dee = guestOf(folder, server.port, "DEE");
  await dee.pick("BATTLESHIPS");
  await ann.see("2 watching");
  dee.type(CTRL_Z, CTRL_C);
  await isGivenBack(dee, 0);
  while (savedAt(folder, "ANN") !== undefined) await fire(folder, again, 1, "ship");
  await again.see("YOU WIN");
  await ann.see("YOU LOSE");
  await cy.see("BOB WINS");
});

windowTest(
  "guests who stall, flood or send rubbish stop nobody, and SIGTERM loses no save",
  async () => {
    using folder = scratch();
    await using server = await serve(folder);
    await using ann = guestOf(folder, server.port, "ANN");
    await using bob = guestOf(folder, server.port, "BOB");
    await using cy = guestOf(folder, server.port, "CY");
    await startBattle(ann, bob, cy);
    await cy.see("takes aim");
    cy.kill("SIGSTOP");
    // A stopped process would not end with a failed test.
    using _wakeUp = { [Symbol.dispose]: () => cy.status === null && cy.kill("SIGCONT") };
    const noise = crypto.getRandomValues(new Uint8Array(2 ** 15));
    for (const greeting of ["GET / HTTP/1.1\r\n\r\n", "SSH-2.0-Rubbish\r\n"]) {
      using connection = await Deno.connect({ hostname: HOST, port: server.port });
      await connection.write(await new Blob([greeting, noise]).bytes());
    }
    const input = `${KEYS.up}${KEYS.down}`.repeat(2 ** 18);
    const flood = run(folder, server.port, ["ssh", "-tt", `FLOOD@${HOST}`], { input });
    await using rubbish = guestOf(folder, server.port, "RUBBISH");
    await rubbish.see("OPEN A TABLE");
    rubbish.type(
      "\x1b[<9999;9999;9999M\x1b[?1;2c\x1bP+q\x1b\\\ufffd\x00\u202e\x1b[99999999999A".repeat(50),
    );
    await fire(folder, ann, 0, "water");
    await fire(folder, bob, 1, "ship");
    assert.match((await flood).said, /botcade: a guest may send up to 16 KB a second/);
    cy.kill("SIGCONT");
    await cy.see("BOB fires again");

    const { steps } = savedAt(folder, "ANN");
    server.kill("SIGTERM");
    for (const guest of [ann, bob, cy, rubbish]) {
      await isGivenBack(guest, 0);
      assert.match(guest.text, /botcade: the host has closed the arcade/);
    }
    assert.equal(await server.exited(), 143);
    assert.deepEqual(["ANN", "BOB"].map((name) => savedAt(folder, name).steps), [steps, steps]);

    await using next = await serve(folder);
    assert.equal(next.fingerprint, server.fingerprint);
    await using back = guestOf(folder, next.port, "BOB");
    await back.see("WELCOME BACK");
    back.type(/keep this code: (\S+)/.exec(bob.text)[1], KEYS.enter);
    await back.see(/BATTLESHIPS +ANN vs BOB +saved/);
    const taken = await botcade(folder, "serve", "--port", `${next.port}`);
    assert.deepEqual([taken.code, /another program has that port/.test(taken.err)], [1, true]);
  },
);

for (const password of [PASSWORD, null]) {
  const door = password === null ? "an open server" : "a server with a password";
  windowTest(`on ${door}, a name belongs to a key of any type, or to a code`, async () => {
    using folder = scratch();
    await using server = await startServer(folder, { password });
    const visit = async (name, keys, wanted, env = {}) => {
      await using guest = guestOf(folder, server.port, name, { keys, env });
      await guest.see(wanted);
      return guest.text;
    };
    const other = makeKey(folder, "ed25519", "other");
    for (const type of ["ed25519", "ecdsa", "rsa"]) {
      const own = makeKey(folder, type);
      assert.doesNotMatch(await visit(type, [own, other], "OPEN A TABLE"), /code/);
      await visit(type, [other, own], "OPEN A TABLE");
      for (const keys of [[other], []]) await visit(type, keys, "belongs to an SSH key");
      if (password !== null) await visit(type, [own], "Permission denied", { PASSWORD: "wrong" });
    }
    // With only the public half, ssh offers the key and then cannot sign.
    Deno.removeSync(join(folder.path, "rsa"));
    await visit("rsa", [join(folder.path, "rsa.pub")], "belongs to an SSH key");
    await visit("CY", [], /keep this code[^]*OPEN A TABLE/);
    await visit("CY", [other], "WELCOME BACK");
    assert.equal((await botcade(folder, "serve", "--free", "RSA")).code, 0);
    await visit("rsa", [other], "OPEN A TABLE");
    const unknown = await botcade(folder, "serve", "--free", "nobody");
    assert.deepEqual([unknown.code, /no guest .* owns "nobody"/.test(unknown.err)], [1, true]);
  });
}

windowTest("there is no command, file transfer or forwarding", async () => {
  using folder = scratch({ "note.txt": "hello" });
  await using server = await startServer(folder);
  let isReached = false;
  using target = Deno.listen({ hostname: HOST, port: 0 });
  void target.accept().then(() => isReached = true, () => {});
  const [guest, place] = [`ANN@${HOST}`, `${HOST}:${target.addr.port}`];
  const attempts = [
    [["ssh", guest, "touch made"], /the arcade only; connect without a command/],
    [["ssh", "-tt", guest, "sh"], /the arcade only/],
    [["ssh", "-T", guest], /the arcade needs a terminal/],
    [["sftp", guest], /subsystem request failed/],
    [["scp", "-O", "note.txt", `${guest}:made`], /the arcade only/],
    [["ssh", "-W", place, guest], /administratively prohibited/],
    [["ssh", "-N", "-oExitOnForwardFailure=yes", "-R", `0:${place}`, guest], /forwarding failed/],
  ];
  for (const [command, refusal] of attempts) {
    const { code, said } = await run(folder, server.port, command);
    assert.match(said, refusal);
    assert.notEqual(code, 0, said);
  }
  assert.deepEqual([isReached, folder.list("data")], [false, ["ssh_host_key"]]);
});

windowTest("a guest too many, an unfit window and an idle guest are each told why", async () => {
  using folder = scratch();
  await using server = await startServer(folder, { limits: { guests: 1 } });
  const refusalOf = async (guest) => {
    await using _ = guest;
    await isGivenBack(guest, 1);
    return guest.text;
  };
  const refused = (options) => refusalOf(guestOf(folder, server.port, "BOB", options));
  assert.match(await refused({ columns: 1001 }), /up to 1000 columns and rows/);
  assert.match(await refused({ env: { TERM: "dumb" } }), /not TERM=dumb/);
  const ann = guestOf(folder, server.port, "ANN", { columns: 60 });
  await ann.see("Needs 80x24.");
  assert.match(await refused(), /the arcade is full, with 1 guest/);
  ann.resize(1001, 24);
  assert.match(await refusalOf(ann), /up to 1000 columns and rows/);
  await using sleepy = await startServer(folder, { limits: { idleMs: 200 } });
  assert.match(await refusalOf(guestOf(folder, sleepy.port, "CY")), /no key was pressed for/);
});

windowTest("wrong passwords lock an address out, and silent connections are limited", async () => {
  using folder = scratch();
  const tryTo = async ({ port }, password) =>
    (await run(folder, port, ["ssh", `ANN@${HOST}`, "true"], { password })).said;
  await using locking = await startServer(folder, {
    password: PASSWORD,
    limits: { wrongPasswords: 4 },
  });
  assert.match(await tryTo(locking, "wrong"), /Permission denied \(publickey,password\)/);
  assert.match(await tryTo(locking, PASSWORD), /the arcade only/);
  await tryTo(locking, "wrong");
  assert.match(await tryTo(locking, PASSWORD), /too many wrong passwords; try again in a minute/);

  const greeted = async ({ port }) => {
    const connection = await Deno.connect({ hostname: HOST, port });
    await connection.read(new Uint8Array(4096));
    return connection;
  };
  await using crowded = await startServer(folder, { limits: { strangersPerAddress: 1 } });
  using _silent = await greeted(crowded);
  assert.match(await tryTo(crowded, ""), /too many connections have not logged in/);
  await using hasty = await startServer(folder, { limits: { loginMs: 300 } });
  let isClosed = false;
  void (await greeted(hasty)).readable.pipeTo(new WritableStream()).finally(() => isClosed = true);
  await until(() => isClosed, () => "the server to hang up");
});

windowTest("Dropbear's client comes in, and its keep-alives are answered", async () => {
  using folder = scratch();
  await using server = await startServer(folder, { password: PASSWORD });
  const args = ["-y", "-y", "-K", "1", "-p", `${server.port}`, `ANN@${HOST}`];
  const env = { DROPBEAR_PASSWORD: PASSWORD, HOME: folder.path };
  await using ann = new Window(folder, args, { command: ["dbclient"], env });
  await ann.see("OPEN A TABLE");
  // The client hangs up after three seconds without an answer.
  await sleep(4500);
  await ann.pick("OPEN A TABLE");
  await ann.see("SNAKE");
  ann.type(CTRL_C);
  await isGivenBack(ann, 0);
});
