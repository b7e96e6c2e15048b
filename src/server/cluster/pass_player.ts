import { WebSocket } from "ws";
import type { NodeLink } from "./other_node.ts";

export interface Relay {
  send(message: Uint8Array): void;
}

interface RelayHandlers {
  message(text: Uint8Array): void;
  closed(): void;
}

/** Says a player's hello again to the world's node. Messages then pass both ways unread. */
export function passPlayer(link: NodeLink, hello: Uint8Array, handlers: RelayHandlers): Relay {
  const socket = new WebSocket("ws://node/play", {
    createConnection: () => link.socket,
    headers: link.headers,
    perMessageDeflate: false,
  });
  const send = (message: Uint8Array) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(message, { binary: false });
  };
  socket.on("open", () => send(hello));
  socket.on("message", handlers.message).on("close", handlers.closed).on("error", () => {});
  return { send };
}
