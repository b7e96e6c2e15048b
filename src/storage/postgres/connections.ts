import pg from "pg";
import { Sql } from "./sql.ts";

/** Names this process's connections, so that another node can end them. */
export const APPLICATION = `quarry ${crypto.randomUUID()}`;

const CONNECT_MS = 3000;

function settingsFor(url: string, timeoutMs: number): pg.ClientConfig {
  const address = new URL(url);
  address.searchParams.set("application_name", APPLICATION);
  return {
    connectionString: address.href,
    // Confirmed means durable, whatever the database's own default is.
    options: "-c synchronous_commit=on",
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: timeoutMs,
    keepAlive: true,
  };
}

/** A broken connection fails its query, and that is where it is handled. */
function ignore(): void {}

export interface Transactor extends Sql {
  inTransaction<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
}

/** A connection that is in a transaction already, of which all further work becomes part. */
export class LongTransaction extends Sql implements Transactor {
  inTransaction<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    return work(this);
  }
}

/** Connections that are made again as they are needed. */
export class Pool extends Sql implements Transactor {
  readonly #pool: pg.Pool;

  constructor(url: string, max: number, timeoutMs: number) {
    const pool = new pg.Pool({
      ...settingsFor(url, timeoutMs),
      max,
      statement_timeout: timeoutMs,
      idle_in_transaction_session_timeout: timeoutMs,
    });
    pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
    super(pool);
    this.#pool = pool;
  }

  async inTransaction<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    const client = await this.#pool.connect();
    let hasFailed = true;
    try {
      await client.query("BEGIN");
      const result = await work(new Sql(client));
      await client.query("COMMIT");
      hasFailed = false;
      return result;
    } finally {
      // Closing the connection rolls back, even where it is too broken to be asked to.
      client.release(hasFailed);
    }
  }

  close(): Promise<void> {
    return this.#pool.end();
  }
}

/** One connection, for a snapshot or a restore, which must not outlive it unnoticed. */
export async function connectOnce(url: string): Promise<pg.Client> {
  const client = new pg.Client(settingsFor(url, 0)).on("error", ignore);
  await client.connect();
  return client;
}
