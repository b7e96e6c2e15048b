import { openPostgres } from "../storage/postgres/open.ts";
import type { Purpose } from "../storage/storage.ts";
import { messageOf, StartError } from "./errors.ts";

/** A PostgreSQL database. Its URL may hold a password, so only `name` is ever shown. */
export class Database {
  readonly name: string;
  readonly #url: string;

  constructor(url: string) {
    const parts = URL.parse(url.trim());
    // An @ past the host is the sign of a password that was cut in two by a / or the like.
    const isWhole = parts && !/@/.test(parts.pathname + parts.hash) &&
      !/^[^=]*@/.test(parts.search);
    if (!isWhole || !/^postgres(ql)?:\/\//.test(parts.href)) {
      throw new StartError(
        "--database must be a postgres:// URL, with any / ? or # in its password percent-encoded.",
      );
    }
    this.#url = parts.href;
    this.name = `the database ${parts.host}${parts.pathname}`;
  }

  open(purpose: Purpose): ReturnType<typeof openPostgres> {
    return openPostgres(this.#url, purpose).catch((error) => {
      throw this.refusal(error);
    });
  }

  refusal(cause: unknown): StartError {
    return new StartError(`Cannot use ${this.name}: ${messageOf(cause) || "it does not answer"}.`);
  }
}
