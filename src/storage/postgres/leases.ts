import {
  type CatalogChanges,
  type Coordinator,
  FENCED_OUT,
  LEASE_MS,
  type NodeRecord,
} from "../coordination.ts";
import { APPLICATION, type Transactor } from "./connections.ts";
import { INVITE_COLUMNS, WORLD_COLUMNS } from "./reader.ts";
import { LOCKS } from "./schema.ts";
import type { Sql } from "./sql.ts";

/** Begins a statement that changes the catalog. The row's lock makes versions commit in order. */
export const NEXT_CATALOG_VERSION = `WITH next AS (
  UPDATE quarry SET catalog_version = catalog_version + 1 RETURNING catalog_version
)`;
export const CATALOG_VERSION = "(TABLE next)";

const EXPIRY = `now() + interval '${LEASE_MS} ms'`;

/** Which node holds which world. All times are the database's. */
export class Leases implements Coordinator {
  /** Null in a process that is no node, which may write only to worlds that no node holds. */
  #node: string | null = null;
  /** A world's turn goes up with each claim and each write. These are the last that were seen. */
  readonly #turns = new Map<string, number>();

  /** `urgent` has a connection of its own, so that busy worlds cannot delay a renewal. */
  constructor(private readonly pool: Transactor, private readonly urgent: Sql) {}

  async join({ id, address }: NodeRecord): Promise<string> {
    if (this.#node) await this.leave();
    this.#node = id;
    const text = `INSERT INTO nodes SELECT $1, $2, $3, ${EXPIRY}
      WHERE pg_try_advisory_xact_lock_shared(${LOCKS.restoring})
      RETURNING (SELECT node_secret FROM quarry)`;
    const secret = await this.urgent.value<string>(text, id, address, APPLICATION);
    if (!secret) throw new Error("a backup is being restored into it");
    return secret;
  }

  async renew(): Promise<NodeRecord[]> {
    const text = `UPDATE nodes SET expires = ${EXPIRY} WHERE id = $1 AND expires > now()`;
    await this.urgent.run(text, this.#node);
    const nodes = await this.urgent.all<NodeRecord & { isLive: boolean }>(
      `SELECT id, address, expires > now() AS "isLive" FROM nodes`,
    );
    if (nodes.some(({ isLive }) => !isLive)) await this.#evictExpired();
    return nodes.filter(({ isLive }) => isLive);
  }

  async leave(): Promise<void> {
    await this.urgent.run("UPDATE nodes SET expires = '-infinity' WHERE id = $1", this.#node);
    await this.#evictExpired();
  }

  /** A node that stopped in the middle of a commit still locks its world, until it is cut off. */
  async #evictExpired(): Promise<void> {
    await this.urgent.run(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity JOIN nodes
       ON application_name = application WHERE expires <= now() AND pid <> pg_backend_pid()
       AND usename = current_user AND xact_start IS NOT NULL`,
    );
    await this.urgent.run("DELETE FROM nodes WHERE expires <= now()");
  }

  async claim(world: string): Promise<NodeRecord | undefined> {
    const turn = await this.pool.value<number | undefined>(
      `UPDATE worlds SET node = $2, turn = turn + 1
       WHERE id = $1 AND (node IS NULL OR node = $2) RETURNING turn`,
      world,
      this.#node,
    );
    if (turn !== undefined) this.#turns.set(world, turn);
    const text = "SELECT node AS id, address FROM worlds JOIN nodes ON node = nodes.id";
    const [holder] = await this.pool.all<NodeRecord>(`${text} WHERE worlds.id = $1`, world);
    return holder;
  }

  async release(world: string): Promise<void> {
    const text = "UPDATE worlds SET node = NULL WHERE (id, node, turn) = ($1, $2, $3)";
    await this.pool.run(text, world, this.#node, this.#turns.get(world));
  }

  /**
   * Writes in a transaction that first locks the world's row, if it is still this node's. The turn
   * also catches a commit that landed though its answer was lost, after which memory is stale.
   */
  async fenced(
    world: string,
    write: (sql: Sql) => Promise<unknown>,
    revision?: number,
  ): Promise<void> {
    const turn = await this.pool.inTransaction(async (sql) => {
      const next = await sql.value<number | undefined>(
        `UPDATE worlds SET turn = turn + 1, revision = coalesce($4, revision)
         WHERE id = $1 AND (node = $2 AND turn = $3 OR node IS NULL AND $2 IS NULL) RETURNING turn`,
        world,
        this.#node,
        this.#turns.get(world),
        revision,
      );
      if (next === undefined) {
        throw Object.assign(new Error("the world has passed out of this node's hands"), {
          name: FENCED_OUT,
        });
      }
      await write(sql);
      return next;
    });
    this.#turns.set(world, turn);
  }

  async readCatalog(since: number): Promise<CatalogChanges> {
    const changed = (columns: string, table: string) =>
      `(SELECT coalesce(json_agg(changed), '[]') FROM (
         SELECT ${columns} FROM ${table} WHERE catalog_version > $1 ORDER BY added
       ) AS changed) AS ${table}`;
    const [changes] = await this.pool.all<CatalogChanges>(
      `SELECT catalog_version AS version, owner_hash AS "ownerHash",
       ${changed(WORLD_COLUMNS, "worlds")},
       ${changed(`${INVITE_COLUMNS}, is_revoked AS "isRevoked"`, "invites")} FROM quarry`,
      since,
    );
    return changes;
  }

  async offerOwnerHash(hash: string, mayReplace: boolean): Promise<boolean> {
    const text = `UPDATE quarry SET owner_hash = $1, catalog_version = catalog_version + 1
      WHERE owner_hash IS NULL OR owner_hash = $1 OR $2`;
    return await this.pool.run(text, hash, mayReplace) > 0;
  }
}
