/** Preloaded into `serve`. At SIGUSR2 it prints how late the steps were since the last, and what it has used. */

import process from "node:process";
import { Pace } from "../../src/app/play/pace.ts";

let lateMs: number[] = [];
const { stepped } = Pace.prototype;
Pace.prototype.stepped = function (intervalMs, time) {
  lateMs.push(time - this.dueAt(intervalMs));
  stepped.call(this, intervalMs, time);
};

Deno.addSignalListener("SIGUSR2", () => {
  const { user, system } = process.cpuUsage();
  globalThis.gc();
  console.log(JSON.stringify({ lateMs, cpuMs: (user + system) / 1000, ...Deno.memoryUsage() }));
  lateMs = [];
});
