import type { ChatRefusal } from "../../protocol/server_messages.ts";
import type { Client } from "../client.ts";
import { BotError } from "./errors.ts";
import { takingTurns, waitFor } from "./waiting.ts";

const REASONS: Record<ChatRefusal, string> = {
  too_fast: "Chat was refused: too many lines at once",
  unsendable: "That text cannot be sent",
  muted: "A moderator has muted you",
  off: "Chat is turned off in this world",
};

/** Says one line at a time, since a refusal does not name the line that it is for. */
export class Voice {
  readonly #inTurn: ReturnType<typeof takingTurns>;

  constructor(private readonly client: Client) {
    this.#inTurn = takingTurns(client);
  }

  say(line: string): Promise<void> {
    const { client } = this;
    return this.#inTurn(() => {
      client.say(line);
      return waitFor(client, (resolve, reject) => ({
        chat: ({ id }) => id === client.welcome.you.id && resolve(),
        chatRefused: (code) => reject(new BotError(code, REASONS[code])),
        interrupted: () => reject(new BotError("interrupted", "The connection was lost")),
      }));
    });
  }
}
