// @ts-types="@types/ssh2"
import type { Connection as Client, ServerChannel } from "ssh2";

/** The part of ssh2's protocol object that is used here. ssh2 does not document it. */
interface Protocol {
  _handlers: {
    CHANNEL_REQUEST(
      protocol: Protocol,
      recipient: number,
      type: string,
      wantsReply: boolean,
      data: unknown,
    ): void;
  };
  channelFailure(channel: number): void;
}

/**
 * Answers the requests on `channel` that want a reply, which ssh2 stops doing once a shell is open.
 * Dropbear's keep-alives are such requests, and it hangs up when three go unanswered.
 */
export function answerKeepAlives(client: Client, channel: ServerChannel): void {
  const { _handlers: handlers } = (client as unknown as { _protocol: Protocol })._protocol;
  const [incoming, outgoing] = [channel.incoming, channel.outgoing] as { id: number }[];
  const handle = handlers.CHANNEL_REQUEST;
  handlers.CHANNEL_REQUEST = (protocol, recipient, type, wantsReply, data) => {
    handle(protocol, recipient, type, wantsReply, data);
    if (wantsReply && recipient === incoming.id && channel.writable) {
      protocol.channelFailure(outgoing.id);
    }
  };
}
