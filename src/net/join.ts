import { Refusal, UsageError } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import { displayPath } from "../platform/paths.ts";
import { LOOPBACK } from "./addresses.ts";
import { type Invitation, listInvitations } from "./invitations.ts";
import { Link } from "./link.ts";
import { type GuestMessage, type HostMessage, parseHostMessage, PROTOCOL } from "./messages.ts";

/** The game that waits under `code`, or the only one that waits. */
export function findInvitation(dataFolder: string, code?: string): Invitation {
  const waiting = listInvitations(dataFolder);
  const matching = waiting.filter((other) =>
    code === undefined || other.code === code.toLowerCase()
  );
  if (matching.length === 1) return matching[0];
  if (waiting.length === 0) {
    throw new UsageError(
      `no game is waiting in ${displayPath(dataFolder)}; choose TWO WINDOWS in the first window, ` +
        "and run the command that it shows",
    );
  }
  const codes = waiting.map(({ code, game }) => `${code} (${game})`).join(", ");
  const problem = code === undefined ? "several games wait" : `no game waits as ${quote(code)}`;
  throw new UsageError(`${problem}; give one of these codes: ${codes}`);
}

/** The second window's end. A `Refusal` from `receive` ends the link. */
export async function connect(
  { port, secret }: Invitation,
  receive: (message: HostMessage) => void,
): Promise<Link<GuestMessage>> {
  const connection = await Deno.connect({ hostname: LOOPBACK, port }).catch(() => {
    throw new Refusal("the first window does not answer");
  });
  const link = new Link<GuestMessage>(connection, (line) => receive(parseHostMessage(line)));
  link.send({ type: "hello", protocol: PROTOCOL, secret });
  return link;
}
