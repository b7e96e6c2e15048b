import { expose } from "comlink";
import PQueue from "p-queue";
import type { Purpose } from "../storage.ts";
import { connectOnce, LongTransaction, Pool } from "./connections.ts";
import { Leases } from "./leases.ts";
import { Reader } from "./reader.ts";
import { createTablesOnce, holdsSave, LOCKS } from "./schema.ts";
import { Writer } from "./writer.ts";

const CONNECTIONS = 8;
const STATEMENT_MS = 10_000;
const RENEWAL_MS = 2000;

let parts: { save: Reader; leases?: Leases };
const cleanUp = new AsyncDisposableStack();
const lanes = new Map<string, PQueue>();

async function ownConnection(url: string): Promise<LongTransaction> {
  return new LongTransaction(cleanUp.adopt(await connectOnce(url), (client) => client.end()));
}

const OPENERS: Record<Purpose, (url: string) => Promise<typeof parts>> = {
  async serve(url) {
    const poolOf = (connections: number, timeoutMs: number) =>
      cleanUp.adopt(new Pool(url, connections, timeoutMs), (pool) => pool.close());
    const pool = poolOf(CONNECTIONS, STATEMENT_MS);
    await pool.inTransaction(createTablesOnce);
    const leases = new Leases(pool, poolOf(1, RENEWAL_MS));
    return { save: new Writer(pool, leases), leases };
  },

  async snapshot(url) {
    const sql = await ownConnection(url);
    await sql.run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    if (!await holdsSave(sql)) throw new Error("there is no Quarry save there");
    return { save: new Reader(sql) };
  },

  /** Until this process closes the save, no node can join. */
  async restore(url) {
    const sql = await ownConnection(url);
    const isLocked = await sql.value("SELECT pg_try_advisory_lock($1)", LOCKS.restoring);
    if (!isLocked) throw inUse();
    await sql.run("BEGIN");
    await createTablesOnce(sql);
    // Apart, or a node that starts meanwhile would wait for the tables' lock instead of saying why.
    await sql.run("COMMIT");
    await sql.run("BEGIN");
    await sql.run("DELETE FROM nodes WHERE expires <= now()");
    if (await sql.value("SELECT count(*) FROM nodes")) throw inUse();
    return { save: new Writer(sql, new Leases(sql, sql)) };
  },
};

function inUse(): Error {
  return new Error("another Quarry is using it. Stop every node first");
}

const api = {
  async open(url: string, purpose: Purpose): Promise<void> {
    parts = await OPENERS[purpose](url);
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
