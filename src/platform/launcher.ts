/** `deno task` and the npm package's command each run the program as a child process. */

/** A launcher sets this variable. The program may outlive any other parent, such as a shell. */
const VARIABLE = "BOTCADE_LAUNCHED";
const PR_SET_PDEATHSIG = 1;
const SIGTERM = 15n;
const POLL_MS = 1000;

/** Makes the launcher's death a SIGTERM here, since a `kill -9` cannot be passed on. */
export function endWithLauncher(): void {
  if (!Deno.env.has(VARIABLE)) return;
  Deno.env.delete(VARIABLE);
  const launcher = Deno.ppid;
  const check = (): void => {
    if (Deno.ppid !== launcher) Deno.kill(Deno.pid, "SIGTERM");
  };
  if (Deno.build.os === "linux") {
    askKernelForSignal();
    check();
  } else Deno.unrefTimer(setInterval(check, POLL_MS));
}

/** Linux sends the signal itself, so an idle arcade needs no timer. */
function askKernelForSignal(): void {
  const libc = Deno.dlopen("libc.so.6", { prctl: { parameters: ["i32", "u64"], result: "i32" } });
  libc.symbols.prctl(PR_SET_PDEATHSIG, SIGTERM);
  libc.close();
}
