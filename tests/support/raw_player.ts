// @ts-nocheck: tests are not typed
import { once } from "node:events";
import { WebSocket } from "ws";
import { MAX_INPUTS_PER_MESSAGE, PROTOCOL_VERSION } from "../../src/protocol/limits.ts";
import { inBatches } from "../../src/server/pacing.ts";
import { OWNER_KEY, until } from "./server.ts";

export const IDLE = { move: [0, 0], look: [0, 0, -1], slot: 0 };

export function helloFor(world, name, fields) {
  const hello = { type: "hello", protocol: PROTOCOL_VERSION, key: OWNER_KEY, secret: "secret" };
  return { ...hello, world: world.name, name, view: 32, ...fields };
}

/** A modified client: it sends whatever it is given, and keeps what the server says. */
export class RawPlayer {
  outcomes = [];
  cells = [];
  answered = 0;
  #sent = 0;

  static async connect(server) {
    const raw = new RawPlayer();
    raw.socket = new WebSocket(`ws://127.0.0.1:${server.port}/play`);
    raw.socket.on("message", (data) => raw.#receive(JSON.parse(data)));
    raw.socket.on("error", () => {});
    raw.closed = new Promise((resolve) => raw.socket.on("close", resolve));
    await once(raw.socket, "open");
    return raw;
  }

  /** Resolves once welcomed or sent away. */
  static async join(server, world, name, fields) {
    const raw = await RawPlayer.connect(server);
    raw.send(helloFor(world, name, fields));
    await Promise.race([once(raw.socket, "message"), raw.closed]);
    return raw;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Sends the inputs all at once, and resolves when the server has dealt with them. */
  async play(input, count = 1) {
    for (
      const inputs of inBatches(Array(count).fill({ ...IDLE, ...input }), MAX_INPUTS_PER_MESSAGE)
    ) {
      this.send({ type: "inputs", inputs });
    }
    this.#sent += count;
    await until(() => this.answered >= this.#sent || this.farewell);
  }

  async [Symbol.asyncDispose]() {
    this.socket.terminate();
    await this.closed;
  }

  #receive(message) {
    if (message.type === "bye") this.farewell = message;
    if (message.type === "welcome") [this.player, this.look] = [message.player, message.look];
    this.cells.push(...message.changes?.cells ?? []);
    if (!message.answer) return;
    this.answered = message.answer.input;
    this.player = { ...this.player, ...message.answer.player };
    this.outcomes.push(...message.answer.outcomes ?? []);
  }
}
