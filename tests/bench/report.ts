/** Prints one measured figure beside its target. A miss sets the exit status. */
export function report(name: string, figure: string, target: string, met: boolean) {
  console.log(`${met ? "ok  " : "MISS"}  ${name.padEnd(46)} ${figure.padEnd(34)} ${target}`);
  if (!met) Deno.exitCode = 1;
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** A field of /proc/PID/status, as a number. Linux only. */
export function processStatus(pid: number, field: string) {
  return Number(
    new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(Deno.readTextFileSync(`/proc/${pid}/status`))![1],
  );
}
