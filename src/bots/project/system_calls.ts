/** The system calls that a sandbox refuses, since they take memory that no process is charged for. */

import { openSync } from "node:fs";
import { MachineFailure, reasonOf } from "../../core/refusal.ts";
import { withPlainErrors } from "../../platform/files.ts";

/** By processor: its number in a filter, then memfd_create, memfd_secret, shmget, msgget and semget. */
const CALLS = {
  x86_64: [0xc000003e, 319, 447, 29, 68, 64],
  aarch64: [0xc00000b7, 279, 447, 194, 186, 190],
};
/** The instructions of classic BPF, and where seccomp puts a call's number and processor. */
const [LOAD, JUMP_IF_EQUAL, JUMP_IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
const [NUMBER, PROCESSOR] = [0, 4];
/** A refused call seems not to exist, so that a library falls back on another. */
const [ALLOW, NO_SUCH_CALL] = [0x7fff0000, 0x00050000 + 38];
/** From this number on, x86-64 has the same calls again for 32-bit programs. */
const OTHER_CONVENTION = 0x40000000;

let path: string | undefined;

/** The path of the filter, for `bwrap --seccomp`. It is an open file with no name, so none is left behind. */
export function filterPath(): string {
  try {
    return path ??= withPlainErrors(() => {
      const file = Deno.makeTempFileSync({ prefix: "botcade-" });
      Deno.writeFileSync(file, filter());
      const descriptor = openSync(file, "r");
      Deno.removeSync(file);
      return `/proc/${Deno.pid}/fd/${descriptor}`;
    });
  } catch (error) {
    throw new MachineFailure(`the temporary folder cannot be written: ${reasonOf(error)}`);
  }
}

function filter(): Uint8Array {
  const [processor, ...refused] = CALLS[Deno.build.arch];
  const instruction = (
    code: number,
    value: number,
    ifTrue = 0,
    ifFalse = 0,
  ): number[] => [code | ifTrue << 16 | ifFalse << 24, value];
  const words = [
    instruction(LOAD, PROCESSOR),
    instruction(JUMP_IF_EQUAL, processor, 0, refused.length + 3),
    instruction(LOAD, NUMBER),
    instruction(JUMP_IF_AT_LEAST, OTHER_CONVENTION, refused.length + 1),
    ...refused.map((call, index) => instruction(JUMP_IF_EQUAL, call, refused.length - index)),
    instruction(RETURN, ALLOW),
    instruction(RETURN, NO_SUCH_CALL),
  ];
  return new Uint8Array(Uint32Array.from(words.flat()).buffer);
}
