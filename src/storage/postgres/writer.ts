import type { Vec3 } from "../../world/coordinates.ts";
import { toChunkRow } from "../chunk_row.ts";
import { toPatchRow } from "../patch_row.ts";
import type { Commit, InviteRecord, Restorable, StoredChunks, WorldRecord } from "../storage.ts";
import { WORLD_TABLES } from "../world_tables.ts";
import type { Transactor } from "./connections.ts";
import { CATALOG_VERSION, type Leases, NEXT_CATALOG_VERSION } from "./leases.ts";
import { Reader } from "./reader.ts";
import { byteaOf, type Sql } from "./sql.ts";

/** The Storage interface over PostgreSQL. Every write to a world passes the fence of `Leases`. */
export class Writer extends Reader implements Omit<Restorable, "close"> {
  constructor(private readonly pool: Transactor, private readonly leases: Leases) {
    super(pool);
  }

  async keep(): Promise<void> {
    await this.sql.run("COMMIT");
  }

  async addWorld({ id, info, generatorVersion }: WorldRecord): Promise<boolean> {
    const text = `${NEXT_CATALOG_VERSION}
      INSERT INTO worlds (id, info, generator_version, catalog_version)
      VALUES ($1, $2, $3, ${CATALOG_VERSION}) ON CONFLICT DO NOTHING`;
    return await this.sql.run(text, id, JSON.stringify(info), generatorVersion) > 0;
  }

  async putWorld(world: WorldRecord): Promise<void> {
    if (await this.addWorld(world)) return;
    const text = `${NEXT_CATALOG_VERSION}
      UPDATE worlds SET info = $2, catalog_version = ${CATALOG_VERSION} WHERE id = $1`;
    await this.leases.fenced(
      world.id,
      (sql) => sql.run(text, world.id, JSON.stringify(world.info)),
    );
  }

  removeWorld(world: string): Promise<void> {
    return this.pool.inTransaction(async (sql) => {
      for (const table of WORLD_TABLES) {
        await sql.run(`DELETE FROM ${table} WHERE world = $1`, world);
      }
      await sql.run("DELETE FROM worlds WHERE id = $1", world);
    });
  }

  override async readChunks(world: string, chunks: readonly Vec3[]): Promise<StoredChunks> {
    const stored = await super.readChunks(world, chunks);
    const text = `WITH moved AS (
      DELETE FROM chunks WHERE (world, x, y, z) = ($1, $2, $3, $4) RETURNING *
    ) INSERT INTO damaged_chunks SELECT * FROM moved`;
    for (const at of stored.damaged) {
      await this.leases.fenced(world, (sql) => sql.run(text, world, ...at));
    }
    return stored;
  }

  async commit(world: string, commit: Commit): Promise<void> {
    await this.leases.fenced(world, (sql) => writeRows(sql, world, commit), commit.revision);
  }

  forgetEdits(world: string, before: number, limit: number): Promise<number> {
    const text = `WITH oldest AS (SELECT id, time FROM edits WHERE world = $1 ORDER BY id LIMIT $3),
      expired AS (SELECT ARRAY(SELECT id FROM oldest WHERE time < $2) AS ids),
      gone AS (DELETE FROM patches WHERE world = $1 AND edit = ANY ((TABLE expired)::bigint[]))
      DELETE FROM edits WHERE world = $1 AND id = ANY ((TABLE expired)::bigint[])`;
    return this.sql.run(text, world, before, limit);
  }

  async addInvite({ id, keyHash, world, role, created }: InviteRecord): Promise<void> {
    const text = `${NEXT_CATALOG_VERSION}
      INSERT INTO invites (id, key_hash, world, role, created, catalog_version)
      VALUES ($1, $2, $3, $4, $5, ${CATALOG_VERSION})`;
    await this.sql.run(text, id, keyHash, world, role, created);
  }

  /** The row stays, so that the other nodes learn of it. */
  async removeInvite(id: string): Promise<void> {
    const text = `${NEXT_CATALOG_VERSION}
      UPDATE invites SET is_revoked = true, catalog_version = ${CATALOG_VERSION} WHERE id = $1`;
    await this.sql.run(text, id);
  }
}

async function writeRows(sql: Sql, world: string, commit: Commit): Promise<void> {
  const placed = ([x, y, z]: Vec3, row: { body: Uint8Array }) => ({
    ...row,
    world,
    x,
    y,
    z,
    body: byteaOf(row.body),
  });
  const chunks = commit.chunks.map((chunk) => placed(chunk.at, toChunkRow(chunk)));
  await sql.replace("chunks", ["world", "x", "y", "z"], chunks);

  const patches = commit.patches
    .map((patch) => ({ ...placed(patch.at, toPatchRow(patch)), edit: patch.edit }));
  await sql.replace("patches", ["world", "x", "y", "z", "edit"], patches);

  const edits = commit.edits.map((edit) => {
    const { id, time, player } = edit;
    return { world, id, time, player, record: JSON.stringify(edit) };
  });
  await sql.replace("edits", ["world", "id"], edits);

  const players = commit.players
    .map((player) => ({ world, id: player.id, record: JSON.stringify(player) }));
  await sql.replace("players", ["world", "id"], players);

  const things = commit.things
    .map(({ kind, id, value }) => ({ world, kind, id, value: JSON.stringify(value) }));
  await sql.replace("things", ["world", "kind", "id"], things.filter(({ value }) => value));
  const removed = things.filter(({ value }) => !value);
  if (removed.length === 0) return;
  await sql.run(
    `DELETE FROM things USING json_populate_recordset(NULL::things, $1) AS removed
     WHERE (things.world, things.kind, things.id) = (removed.world, removed.kind, removed.id)`,
    JSON.stringify(removed),
  );
}
