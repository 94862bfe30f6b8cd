/** INVITE A FRIEND: the server of `serve`, for as long as the host stays at its tables. */

import { reasonOf } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import { tidyName } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import { LOOPBACK } from "../../net/addresses.ts";
import { claimName } from "../../store/guests.ts";
import type { Span } from "../../tui/canvas.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose, tell } from "../shell/dialogs.ts";
import type { Stage } from "../shell/stage.ts";
import { askFor } from "../shell/text_field.ts";
import { choosePassword, DEFAULT_PORT, sshCommands } from "./invitation.ts";
import { drawLobbyTitle } from "./lobby_picture.ts";
import { showLobby } from "./lobby_screen.ts";
import { ArcadeServer } from "./server.ts";
import { visitTable } from "./visit_table.ts";
import type { Visitor } from "./visitor.ts";

export async function inviteFriend(
  arcade: Arcade,
  game: Game,
  backdrop: Backdrop,
  networkHost = LOOPBACK,
): Promise<void> {
  const { stage, dataFolder, launch: { moveMs } } = arcade;
  const host = await choose<string | null>(stage, backdrop, {
    title: "INVITE A FRIEND",
    lines: ["Your friend needs only ssh. Where are they?"],
    items: [["ON THIS MACHINE", LOOPBACK], ["ON THE NETWORK", networkHost]],
    escape: ["back", null],
  });
  if (host === null) return;
  const name = tidyName(arcade.playerName) || await askFor("name", stage, backdrop, {
    title: "INVITE A FRIEND",
    lines: ["What is your name?"],
    suggestion: "HOST",
    escape: "back",
  });
  if (name === null) return await inviteFriend(arcade, game, backdrop, networkHost);
  arcade.playerName = name;
  const password = choosePassword();
  const start = (port: number): Promise<ArcadeServer> =>
    ArcadeServer.start({ host, port, password, dataFolder, moveMs, log() {} });
  stage.maySuspend = false;
  try {
    await using server = await start(DEFAULT_PORT).catch(() => start(0));
    // The host's name is reserved, or a guest could later take the host's seat in a saved game.
    await claimName(dataFolder, name, {});
    const showInvitation = (backdrop: Backdrop): Promise<void> =>
      showWhatToSend(stage, backdrop, server, password);
    await hostTables({ name, arcade, showInvitation }, server, game);
  } catch (error) {
    await tell(stage, backdrop, "CANNOT INVITE", reasonOf(error));
  } finally {
    stage.maySuspend = true;
  }
}

async function hostTables(host: Visitor, { lobby }: ArcadeServer, game: Game): Promise<void> {
  await lobby.enter(host);
  lobby.invitingTable = lobby.open(game, host.arcade.preferences(game).settings);
  await visitTable(host, lobby.invitingTable, true, host.showInvitation);
  const guestCount = (): number => lobby.visitors.length - 1;
  while (guestCount() > 0) {
    await showLobby(host, lobby);
    const closes = guestCount() === 0 || await choose(host.arcade.stage, drawLobbyTitle(host), {
      title: "CLOSE THE LOBBY?",
      lines: [`That sends ${counted(guestCount(), "guest")} away. Games of turns are saved.`],
      items: [["KEEP IT OPEN", false], ["CLOSE IT", true]],
      escape: ["keep it open", false],
    });
    if (closes) return;
  }
}

/** Shows the command and the password. The pop-up closes when someone comes in. */
async function showWhatToSend(
  stage: Stage,
  backdrop: Backdrop,
  { ssh, lobby }: ArcadeServer,
  password: string,
): Promise<void> {
  const [command] = sshCommands(ssh.address);
  const lines = [command, `Password: ${password}`, `Host key: ${ssh.fingerprint}`];
  const { warning, muted } = stage.look.theme;
  const before = lobby.visitors.length;
  using _viewing = lobby.addViewer(stage);
  for (
    let note = "NAME is any name that they like.";;
    note = "Copied, if this terminal allows it."
  ) {
    const copies = await choose(stage, backdrop, {
      title: "SEND THIS TO YOUR FRIEND",
      lines: [
        ...lines.map((line, y): Span => [line, y < 2 ? { fg: warning, bold: true } : {}]),
        "",
        [note, { fg: muted }],
      ],
      items: [["OK", false], ["COPY IT", true]],
      escape: ["back", false],
      settled: () => lobby.visitors.length > before ? false : undefined,
    });
    if (!copies) return;
    stage.copy(lines.join("\n"));
  }
}
