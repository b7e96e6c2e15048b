import type { Vec3 } from "../../world/coordinates.ts";
import { type ChunkRow, fromChunkRow } from "../chunk_row.ts";
import { fromPatchRow, type PatchRow } from "../patch_row.ts";
import type {
  EditQuery,
  EditRecord,
  InviteRecord,
  Patch,
  PatchQuery,
  PlayerRecord,
  SaveReader,
  StoredChunks,
  Thing,
  WorldRecord,
} from "../storage.ts";
import type { Sql } from "./sql.ts";

export const WORLD_COLUMNS = `id, info::json, generator_version AS "generatorVersion"`;
export const INVITE_COLUMNS = `id, key_hash AS "keyHash", world, role, created`;
const LEAST_INTEGER = -(2 ** 31);

/** The SaveReader interface over PostgreSQL. */
export class Reader implements Omit<SaveReader, "close"> {
  constructor(protected readonly sql: Sql) {}

  listWorlds(): Promise<WorldRecord[]> {
    return this.sql.all(`SELECT ${WORLD_COLUMNS} FROM worlds ORDER BY added`);
  }

  readRevision(world: string): Promise<number> {
    return this.sql.value("SELECT revision FROM worlds WHERE id = $1", world);
  }

  async readChunks(world: string, chunks: readonly Vec3[]): Promise<StoredChunks> {
    // The LIMIT keeps this a look-up for each chunk, whatever the planner thinks of the table.
    const rows = await this.sql.all<ChunkRow & { place: number }>(
      `SELECT place, revision, palette, body, checksum
       FROM unnest($2::int[], $3::int[], $4::int[]) WITH ORDINALITY AS wanted (x, y, z, place),
       LATERAL (SELECT * FROM chunks
         WHERE world = $1 AND (x, y, z) = (wanted.x, wanted.y, wanted.z) LIMIT 1) AS found
       ORDER BY place`,
      world,
      ...[0, 1, 2].map((axis) => chunks.map((at) => at[axis])),
    );
    const stored: StoredChunks = { found: [], damaged: [] };
    for (const row of rows) {
      const at = chunks[row.place - 1];
      const chunk = fromChunkRow(at, row);
      if (chunk) stored.found.push(chunk);
      else stored.damaged.push(at);
    }
    return stored;
  }

  async listEdited(
    world: string,
    stacks: readonly [x: number, z: number][],
    above: number,
  ): Promise<number[][]> {
    const rows = await this.sql.all<{ ys: number[] }>(
      `SELECT ARRAY(SELECT y FROM chunks
         WHERE world = $1 AND (x, z) = (stack.x, stack.z) AND y > $2::bigint ORDER BY y) AS ys
       FROM unnest($3::int[], $4::int[]) WITH ORDINALITY AS stack (x, z, place) ORDER BY place`,
      world,
      Math.max(above, Number.MIN_SAFE_INTEGER),
      ...[0, 1].map((axis) => stacks.map((stack) => stack[axis])),
    );
    return rows.map(({ ys }) => ys);
  }

  listChunks(world: string, after: Vec3 | undefined, limit: number): Promise<Vec3[]> {
    const text = `SELECT x, y, z FROM chunks WHERE world = $1 AND (x, z, y) > ($2, $4, $3)
      ORDER BY x, z, y LIMIT $5`;
    return this.sql.positions(text, world, ...after ?? [LEAST_INTEGER, 0, 0], limit);
  }

  readThings(world: string): Promise<Thing[]> {
    return this.sql.all("SELECT kind, id, value::json FROM things WHERE world = $1", world);
  }

  readPlayer(world: string, id: string): Promise<PlayerRecord | undefined> {
    return this.sql.value(
      "SELECT record::json FROM players WHERE (world, id) = ($1, $2)",
      world,
      id,
    );
  }

  listPlayers(world: string, after: string, limit: number): Promise<PlayerRecord[]> {
    const text = "SELECT record FROM players WHERE world = $1 AND id > $2 ORDER BY id LIMIT $3";
    return this.sql.records(text, world, after, limit);
  }

  countPlayers(world: string): Promise<number> {
    return this.sql.value("SELECT count(*) FROM players WHERE world = $1", world);
  }

  listEdits(world: string, { ids, player, since, below, limit }: EditQuery): Promise<EditRecord[]> {
    // Each query is planned with its values, so a condition that is not given costs nothing.
    const text = `SELECT record FROM edits WHERE world = $1
      AND ($2::bigint[] IS NULL OR id = ANY ($2)) AND ($3::text IS NULL OR player = $3)
      AND ($4::numeric IS NULL OR time >= $4) AND ($5::bigint IS NULL OR id < $5)
      ORDER BY id DESC LIMIT $6`;
    return this.sql.records(text, world, ids, player, since, below, limit);
  }

  listPatched(world: string, edits: readonly number[]): Promise<Vec3[]> {
    const text = "SELECT DISTINCT x, y, z FROM patches WHERE world = $1 AND edit = ANY ($2)";
    return this.sql.positions(text, world, edits);
  }

  async readPatches(world: string, at: Vec3, { from, below, limit }: PatchQuery): Promise<Patch[]> {
    const text = `SELECT edit, palette, reverts, body FROM patches
      WHERE (world, x, y, z) = ($1, $2, $3, $4) AND edit >= $5 AND edit < $6
      ORDER BY edit DESC LIMIT $7`;
    const values = [world, ...at, from, below, limit];
    const rows = await this.sql.all<PatchRow & { edit: number }>(text, ...values);
    return rows.map((row) => ({ edit: row.edit, at, ...fromPatchRow(row) }));
  }

  listInvites(): Promise<InviteRecord[]> {
    return this.sql.all(
      `SELECT ${INVITE_COLUMNS} FROM invites WHERE NOT is_revoked ORDER BY added`,
    );
  }
}
