/** Why a bot could not join or act. `code` is for programs, and the message for people. */
export class BotError extends Error {
  override name = "BotError";

  constructor(readonly code: string, message: string) {
    super(message);
  }
}
