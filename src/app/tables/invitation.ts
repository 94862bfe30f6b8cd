import { reachableAt } from "../../net/addresses.ts";
import { randomHex } from "../../platform/clock.ts";
import { variable } from "../../platform/process.ts";

export const DEFAULT_PORT = 2222;
export const PASSWORD_VARIABLE = "BOTCADE_PASSWORD";

/** The user's own password, or 48 random bits in groups that can be read out. */
export function choosePassword(): string {
  return variable(PASSWORD_VARIABLE) || [4, 4, 4].map(randomHex).join("-");
}

/** An `ssh` command for each address at which a friend may find the server, likeliest first. */
export function sshCommands({ address, port }: { address: string; port: number }): string[] {
  return reachableAt(address).map((host) => `ssh -p ${port} NAME@${host}`);
}
