import type { Vec3 } from "../../world/coordinates.ts";
import { type ChunkRow, fromChunkRow, toChunkRow } from "../chunk_row.ts";
import { fromPatchRow, type PatchRow, toPatchRow } from "../patch_row.ts";
import type {
  Commit,
  EditQuery,
  EditRecord,
  InviteRecord,
  Patch,
  PatchQuery,
  PlayerRecord,
  Purpose,
  StoredChunks,
  Thing,
  WorldRecord,
} from "../storage.ts";
import { WORLD_TABLES } from "../world_tables.ts";
import { openDatabase, openSnapshot } from "./schema.ts";
import { Statements } from "./statements.ts";

const ONE_CHUNK = "FROM chunks WHERE world = ? AND x = ? AND y = ? AND z = ?";
const ONE_THING = "FROM things WHERE world = ? AND kind = ? AND id = ?";
const IN_LIST = "IN (SELECT value FROM json_each(?))";

/** The Storage interface over one SQLite file. It blocks, so it lives in a worker. */
export class SaveFile {
  #sql!: Statements;
  #isSnapshot = false;

  open(path: string, purpose: Purpose): void {
    this.#isSnapshot = purpose === "snapshot";
    this.#sql = new Statements(this.#isSnapshot ? openSnapshot(path) : openDatabase(path));
    if (purpose === "restore") this.#sql.run("BEGIN");
  }

  keep(): void {
    this.#sql.run("COMMIT");
  }

  listWorlds(): WorldRecord[] {
    return this.#sql.all<{ id: string; info: string; generatorVersion: number }>(
      "SELECT id, info, generator_version AS generatorVersion FROM worlds ORDER BY rowid",
    ).map((row) => ({ ...row, info: JSON.parse(row.info) }));
  }

  addWorld({ id, info, generatorVersion }: WorldRecord): boolean {
    const sql = "INSERT OR IGNORE INTO worlds (id, info, generator_version) VALUES (?, ?, ?)";
    return this.#sql.run(sql, id, JSON.stringify(info), generatorVersion) > 0;
  }

  putWorld(world: WorldRecord): void {
    if (this.addWorld(world)) return;
    this.#sql.run("UPDATE worlds SET info = ? WHERE id = ?", JSON.stringify(world.info), world.id);
  }

  removeWorld(world: string): void {
    this.#sql.inTransaction(() => {
      for (const table of WORLD_TABLES) {
        this.#sql.run(`DELETE FROM ${table} WHERE world = ?`, world);
      }
      this.#sql.run("DELETE FROM worlds WHERE id = ?", world);
    });
  }

  readRevision(world: string): number {
    return this.#sql.all<{ revision: number }>("SELECT revision FROM worlds WHERE id = ?", world)[0]
      .revision;
  }

  readChunks(world: string, chunks: readonly Vec3[]): StoredChunks {
    const stored: StoredChunks = { found: [], damaged: [] };
    // One transaction for all, since taking the read lock costs more than a look-up.
    this.#sql.inTransaction(() => {
      for (const at of chunks) {
        const [row] = this.#sql.all<ChunkRow>(
          `SELECT revision, palette, body, checksum ${ONE_CHUNK}`,
          world,
          ...at,
        );
        if (!row) continue;
        const chunk = fromChunkRow(at, row);
        if (chunk) stored.found.push(chunk);
        else stored.damaged.push(at);
        if (!chunk && !this.#isSnapshot) {
          this.#sql.run(`INSERT INTO damaged_chunks SELECT * ${ONE_CHUNK}`, world, ...at);
          this.#sql.run(`DELETE ${ONE_CHUNK}`, world, ...at);
        }
      }
    });
    return stored;
  }

  listEdited(world: string, stacks: readonly [x: number, z: number][], above: number): number[][] {
    const sql = "SELECT y FROM chunks WHERE world = ? AND x = ? AND z = ? AND y > ?";
    return stacks.map((stack) =>
      this.#sql.all<{ y: number }>(sql, world, ...stack, above).map(({ y }) => y)
    );
  }

  listChunks(world: string, after: Vec3 | undefined, limit: number): Vec3[] {
    const [x, y, z] = after ?? [Number.MIN_SAFE_INTEGER, 0, 0];
    const sql = `SELECT x, y, z FROM chunks WHERE world = ? AND (x, z, y) > (?, ?, ?)
      ORDER BY x, z, y LIMIT ?`;
    return this.#sql.positions(sql, world, x, z, y, limit);
  }

  readThings(world: string): Thing[] {
    return this.#sql.all<Thing & { value: string }>(
      "SELECT kind, id, value FROM things WHERE world = ?",
      world,
    )
      .map((row) => ({ ...row, value: JSON.parse(row.value) }));
  }

  readPlayer(world: string, id: string): PlayerRecord | undefined {
    const sql = "SELECT record FROM players WHERE world = ? AND id = ?";
    return this.#sql.records<PlayerRecord>(sql, world, id)[0];
  }

  listPlayers(world: string, after: string, limit: number): PlayerRecord[] {
    const sql = "SELECT record FROM players WHERE world = ? AND id > ? ORDER BY id LIMIT ?";
    return this.#sql.records(sql, world, after, limit);
  }

  countPlayers(world: string): number {
    return this.#sql.all<{ count: number }>(
      "SELECT count(*) AS count FROM players WHERE world = ?",
      world,
    )[0].count;
  }

  commit(world: string, { revision, chunks, players, things, edits, patches }: Commit): void {
    this.#sql.inTransaction(() => {
      this.#sql.run("UPDATE worlds SET revision = ? WHERE id = ?", revision, world);
      for (const chunk of chunks) {
        const { palette, body, checksum } = toChunkRow(chunk);
        const values = [world, ...chunk.at, chunk.revision, palette, body, checksum];
        this.#sql.run("REPLACE INTO chunks VALUES (?, ?, ?, ?, ?, ?, ?, ?)", ...values);
      }
      for (const { kind, id, value } of things) {
        const key = [world, kind, id];
        if (value === undefined) this.#sql.run(`DELETE ${ONE_THING}`, ...key);
        else {this.#sql.run(
            "REPLACE INTO things VALUES (?, ?, ?, ?)",
            ...key,
            JSON.stringify(value),
          );}
      }
      for (const edit of edits) {
        const values = [world, edit.id, edit.time, edit.player, JSON.stringify(edit)];
        this.#sql.run("REPLACE INTO edits VALUES (?, ?, ?, ?, ?)", ...values);
      }
      for (const patch of patches) {
        const { palette, reverts, body } = toPatchRow(patch);
        const values = [world, patch.edit, ...patch.at, palette, reverts, body];
        this.#sql.run("REPLACE INTO patches VALUES (?, ?, ?, ?, ?, ?, ?, ?)", ...values);
      }
      for (const player of players) {
        this.#sql.run(
          "REPLACE INTO players VALUES (?, ?, ?)",
          world,
          player.id,
          JSON.stringify(player),
        );
      }
    });
  }

  listEdits(world: string, { ids, player, since, below, limit }: EditQuery): EditRecord[] {
    const given = Object.entries({
      "world = ?": world,
      [`id ${IN_LIST}`]: ids && JSON.stringify(ids),
      "player = ?": player,
      "time >= ?": since,
      "id < ?": below,
    }).filter(([, value]) => value !== undefined);
    const conditions = given.map(([condition]) => condition).join(" AND ");
    const index = player === undefined ? "" : "INDEXED BY edits_by_player";
    const sql = `SELECT record FROM edits ${index} WHERE ${conditions} ORDER BY id DESC LIMIT ?`;
    return this.#sql.records(sql, ...given.map(([, value]) => value!), limit);
  }

  listPatched(world: string, edits: readonly number[]): Vec3[] {
    const sql = `SELECT DISTINCT x, y, z FROM patches INDEXED BY patches_by_edit
      WHERE world = ? AND edit ${IN_LIST}`;
    return this.#sql.positions(sql, world, JSON.stringify(edits));
  }

  readPatches(world: string, at: Vec3, { from, below, limit }: PatchQuery): Patch[] {
    const sql = `SELECT edit, palette, reverts, body FROM patches
      WHERE world = ? AND x = ? AND y = ? AND z = ? AND edit >= ? AND edit < ?
      ORDER BY edit DESC LIMIT ?`;
    return this.#sql.all<PatchRow & { edit: number }>(sql, world, ...at, from, below, limit)
      .map((row) => ({ edit: row.edit, at, ...fromPatchRow(row) }));
  }

  forgetEdits(world: string, before: number, limit: number): number {
    const sql = "SELECT id, time FROM edits WHERE world = ? ORDER BY id LIMIT ?";
    const expired = this.#sql.all<{ id: number; time: number }>(sql, world, limit)
      .filter(({ time }) => time < before);
    this.#sql.inTransaction(() => {
      for (const { id } of expired) {
        this.#sql.run("DELETE FROM patches WHERE world = ? AND edit = ?", world, id);
        this.#sql.run("DELETE FROM edits WHERE world = ? AND id = ?", world, id);
      }
    });
    return expired.length;
  }

  listInvites(): InviteRecord[] {
    return this.#sql.all(
      "SELECT id, key_hash AS keyHash, world, role, created FROM invites ORDER BY rowid",
    );
  }

  addInvite({ id, keyHash, world, role, created }: InviteRecord): void {
    this.#sql.run("INSERT INTO invites VALUES (?, ?, ?, ?, ?)", id, keyHash, world, role, created);
  }

  removeInvite(id: string): void {
    this.#sql.run("DELETE FROM invites WHERE id = ?", id);
  }

  close(): void {
    this.#sql.database.close();
  }
}
