import assert from "node:assert/strict";
import { join } from "node:path";
import { reachableAt } from "../../src/net/addresses.ts";
import { loadHostKey } from "../../src/net/ssh/host_key.ts";
import { KEY_RATE } from "../../src/net/ssh/limits.ts";
import { SshTerminal } from "../../src/net/ssh/terminal.ts";
import { ROOT, scratch, until } from "../support/program.ts";

const WIRE = { send: () => Promise.resolve(), finish() {} };
const open = (width, height, environment = {}) =>
  new SshTerminal(WIRE, { width, height }, new Map(Object.entries(environment)));

Deno.test("the host key is made once, for its owner alone, and a damaged one is named", async () => {
  using folder = scratch();
  const path = join(folder.data, "ssh_host_key");
  const isPrivate = () => Deno.build.os === "windows" || (Deno.statSync(path).mode & 0o077) === 0;
  const { text, fingerprint } = await loadHostKey(folder.data);
  assert.ok(isPrivate());
  Deno.removeSync(path);
  folder.write("data/ssh_host_key", `\ufeff${text.replaceAll("\n", "\r\n")}`);
  assert.equal((await loadHostKey(folder.data)).fingerprint, fingerprint);
  assert.ok(isPrivate());
  for (const damaged of ["", text.slice(0, 200)]) {
    folder.write("data/ssh_host_key", damaged);
    await assert.rejects(loadHostKey(folder.data), /ssh_host_key: it is not a private key/);
    assert.equal(folder.read("data/ssh_host_key"), damaged);
  }
});

Deno.test("a terminal has the guest's size and colours, within what is drawn", () => {
  const sizes = [[100, 30], [0, 0], [999, 30]].map(([width, height]) => open(width, height).size());
  assert.deepEqual(sizes.map(Object.values), [[100, 30], [80, 24], [240, 30]]);
  const environments = [
    { TERM: "xterm-256color" },
    { TERM: "xterm", COLORTERM: "truecolor" },
    { TERM: "linux", LC_ALL: "C" },
  ];
  assert.deepEqual(environments.map((environment) => open(80, 24, environment).shows), [
    { ascii: false, depth: "256" },
    { ascii: false, depth: "true" },
    { ascii: true, depth: "16" },
  ]);
});

Deno.test("of a flood of keys a few are handled, and Ctrl-C and a new size are never lost", async () => {
  const [terminal, events] = [open(80, 24), []];
  terminal.listen((event) => events.push(event.key ?? event.type));
  terminal.receive(new TextEncoder().encode(`${"x".repeat(5000)}\x03`));
  for (let width = 81; width < 200; width++) terminal.resize({ width, height: 24 });
  await until(() => events.includes("ctrl-c") && events.includes("resized"), () => "both");
  assert.ok(events.length > KEY_RATE.waiting && events.length < 1000);
  terminal.close();
});

Deno.test("a friend on the network is given this machine's likeliest address first", () => {
  const interfaces = ["127.0.0.1", "172.17.0.1", "fe80::1", "192.168.1.5"]
    .map((address) => ({ address, family: address.includes(":") ? "IPv6" : "IPv4" }));
  assert.deepEqual(reachableAt("0.0.0.0", interfaces), ["192.168.1.5", "172.17.0.1"]);
  assert.deepEqual(reachableAt("0.0.0.0", interfaces.slice(0, 1)), ["localhost"]);
  assert.deepEqual(reachableAt("127.0.0.1", interfaces), ["127.0.0.1"]);
});

Deno.test("no command loads ssh2 before it starts a server", () => {
  const args = ["info", "--json", "src/cli/mod.ts"];
  const { stdout } = new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).outputSync();
  const { roots, modules } = JSON.parse(new TextDecoder().decode(stdout));
  const commands = modules.map(({ specifier }) => specifier).filter((url) =>
    url.includes("/cli/commands/")
  );
  const loaded = new Set([...roots, ...commands]);
  for (const url of loaded) {
    const { dependencies = [] } = modules.find(({ specifier }) => specifier === url) ?? {};
    for (const { code, isDynamic } of dependencies) {
      if (code && !isDynamic) loaded.add(code.specifier);
    }
  }
  assert.match([...loaded].join(), /commands\/serve\.ts/);
  assert.doesNotMatch([...loaded].join(), /ssh2/);
});
