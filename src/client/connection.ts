import type { ClientMessage, Hello } from "../protocol/client_messages.ts";
import type { Farewell, ServerMessage } from "../protocol/server_messages.ts";

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 2000;
/** The server speaks every tick. Counted in timer calls, so that our own stalls do not count. */
const MOST_SILENT_SECONDS = 10;

export type Ending = Pick<Farewell, "code" | "message">;

export interface ConnectionHandlers {
  hello(): Hello;
  message(message: Exclude<ServerMessage, Farewell>): void;
  /** The link is down, and will be tried until it is up. Called once for each gap. */
  interrupted(): void;
  ended(ending: Ending): void;
}

/** The play socket. Once it has been welcomed, it reconnects until told not to. */
export class Connection {
  #socket?: WebSocket;
  #welcomedAt?: number;
  #isUp = false;
  #retryMs = FIRST_RETRY_MS;
  #retryTimer?: ReturnType<typeof setTimeout>;
  #silentSeconds = 0;
  readonly #watchdog = setInterval(() => {
    if (this.#socket && ++this.#silentSeconds > MOST_SILENT_SECONDS) this.#lose();
  }, 1000);

  constructor(private readonly base: URL, private readonly handlers: ConnectionHandlers) {
    this.#open();
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Resolves when the socket has closed. No handler is called after this. */
  close(): Promise<void> {
    clearInterval(this.#watchdog);
    clearTimeout(this.#retryTimer);
    return this.#discardSocket();
  }

  #open(): void {
    const socket = this.#socket = new WebSocket(
      new URL("play", this.base).href.replace(/^http/, "ws"),
    );
    this.#silentSeconds = 0;
    socket.onopen = () => this.send(this.handlers.hello());
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      this.#silentSeconds = 0;
      if (message.type === "bye") return this.#lose(message);
      if (message.type === "welcome") {
        this.#welcomedAt = performance.now();
        this.#isUp = true;
      }
      this.handlers.message(message);
    };
  }

  #lose(farewell?: Farewell): void {
    if (this.#welcomedAt === undefined || farewell?.retry === false) {
      this.close();
      return this.handlers.ended(farewell ?? noServer(this.base));
    }
    this.#discardSocket();
    // A server that welcomes and then fails, again and again, is not hurried.
    const hasLasted = this.#isUp && performance.now() - this.#welcomedAt > LONGEST_RETRY_MS;
    if (hasLasted) this.#retryMs = FIRST_RETRY_MS;
    // Spread out, so that a whole class does not come back in the same instant.
    this.#retryTimer = setTimeout(() => this.#open(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 1.5, LONGEST_RETRY_MS);
    if (!this.#isUp) return;
    this.#isUp = false;
    this.handlers.interrupted();
  }

  #discardSocket(): Promise<void> {
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket || socket.readyState === WebSocket.CLOSED) return Promise.resolve();
    return new Promise((resolve) => {
      socket.onopen = socket.onmessage = null;
      socket.onclose = () => resolve();
      socket.close();
    });
  }
}

export function noServer(base: URL): Ending {
  return { code: "no_server", message: `No Quarry server answers at ${base}` };
}
