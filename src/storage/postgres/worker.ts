import { expose } from "comlink";
import PQueue from "p-queue";
import { connectOnce, Pool } from "./connections.ts";
import { Leases } from "./leases.ts";
import { Reader } from "./reader.ts";
import { createTablesOnce, holdsSave, LOCKS } from "./schema.ts";
import { Sql } from "./sql.ts";
import { Writer } from "./writer.ts";

const CONNECTIONS = 8;
const STATEMENT_MS = 10_000;
const RENEWAL_MS = 2000;
/** A restore's statements remove whole worlds. */
const RESTORE_STATEMENT_MS = 3_600_000;

export type Purpose = "serve" | "restore" | "snapshot";

let parts: { save: Reader; leases?: Leases };
const cleanUp = new AsyncDisposableStack();
const lanes = new Map<string, PQueue>();

async function openSnapshot(url: string): Promise<void> {
  const sql = new Sql(cleanUp.adopt(await connectOnce(url), (client) => client.end()));
  await sql.run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  if (!await holdsSave(sql)) throw new Error("there is no Quarry save there");
  parts = { save: new Reader(sql) };
}

/** Until this process closes the save, no node can join. */
async function keepNodesOut(url: string): Promise<void> {
  const sql = new Sql(cleanUp.adopt(await connectOnce(url), (client) => client.end()));
  const isLocked = await sql.value("SELECT pg_try_advisory_lock($1)", LOCKS.restoring);
  await sql.run("DELETE FROM nodes WHERE expires <= now()");
  if (!isLocked || await sql.value("SELECT count(*) FROM nodes")) {
    throw new Error("another Quarry is using it. Stop every node first");
  }
}

const api = {
  async open(url: string, purpose: Purpose): Promise<void> {
    if (purpose === "snapshot") return openSnapshot(url);
    const poolOf = (connections: number, timeoutMs: number) =>
      cleanUp.adopt(new Pool(url, connections, timeoutMs), (pool) => pool.close());
    const pool = poolOf(CONNECTIONS, purpose === "serve" ? STATEMENT_MS : RESTORE_STATEMENT_MS);
    await pool.inTransaction(createTablesOnce);
    if (purpose === "restore") await keepNodesOut(url);
    const leases = new Leases(pool, poolOf(1, RENEWAL_MS));
    parts = { save: new Writer(pool, leases), leases };
  },

  /** Calls that name the same world run in the order made; others run side by side. */
  call(part: "save" | "leases", method: string, args: unknown[], world?: string): Promise<unknown> {
    const run = async () => await Reflect.get(parts[part]!, method).apply(parts[part], args);
    if (world === undefined) return run();
    return lanes.getOrInsertComputed(world, () => new PQueue({ concurrency: 1 })).add(run);
  },

  async close(): Promise<void> {
    await Promise.all(lanes.values().map((lane) => lane.onIdle()));
    await cleanUp.disposeAsync();
  },
};

export type PostgresWorker = typeof api;
expose(api);
