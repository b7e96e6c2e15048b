import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import type { Vec3 } from "../../world/coordinates.ts";
import { type ChunkRow, fromChunkRow, toChunkRow } from "../chunk_row.ts";
import type {
  Commit,
  InviteRecord,
  PlayerRecord,
  StoredChunks,
  Thing,
  WorldRecord,
} from "../storage.ts";
import { openDatabase } from "./schema.ts";

const ONE_CHUNK = "FROM chunks WHERE world = ? AND x = ? AND y = ? AND z = ?";

/** The Storage interface over one SQLite file. It blocks, so it lives in a worker. */
export class SaveFile {
  #database!: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  open(path: string): void {
    this.#database = openDatabase(path);
  }

  listWorlds(): WorldRecord[] {
    return this.#all<{ id: string; info: string; generatorVersion: number }>(
      "SELECT id, info, generator_version AS generatorVersion FROM worlds ORDER BY rowid",
    ).map((row) => ({ ...row, info: JSON.parse(row.info) }));
  }

  putWorld({ id, info, generatorVersion }: WorldRecord): void {
    this.#run(
      `INSERT INTO worlds (id, info, generator_version) VALUES (?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET info = excluded.info`,
      id,
      JSON.stringify(info),
      generatorVersion,
    );
  }

  readRevision(world: string): number {
    return this.#all<{ revision: number }>("SELECT revision FROM worlds WHERE id = ?", world)[0]
      .revision;
  }

  readChunks(world: string, chunks: readonly Vec3[]): StoredChunks {
    const stored: StoredChunks = { found: [], damaged: [] };
    // One transaction for all, since taking the read lock costs more than a look-up.
    this.#inTransaction(() => {
      for (const at of chunks) {
        const [row] = this.#all<ChunkRow>(
          `SELECT revision, palette, body, checksum ${ONE_CHUNK}`,
          world,
          ...at,
        );
        if (!row) continue;
        const chunk = fromChunkRow(at, row);
        if (chunk) {
          stored.found.push(chunk);
        } else {
          this.#run(`INSERT INTO damaged_chunks SELECT * ${ONE_CHUNK}`, world, ...at);
          this.#run(`DELETE ${ONE_CHUNK}`, world, ...at);
          stored.damaged.push(at);
        }
      }
    });
    return stored;
  }

  listEdited(world: string, stacks: readonly [x: number, z: number][], above: number): number[][] {
    const sql = "SELECT y FROM chunks WHERE world = ? AND x = ? AND z = ? AND y > ?";
    return stacks.map((stack) =>
      this.#all<{ y: number }>(sql, world, ...stack, above).map(({ y }) => y)
    );
  }

  readThings(world: string): Thing[] {
    return this.#all<Thing & { value: string }>(
      "SELECT kind, id, value FROM things WHERE world = ?",
      world,
    )
      .map((row) => ({ ...row, value: JSON.parse(row.value) }));
  }

  readPlayer(world: string, id: string): PlayerRecord | undefined {
    const [row] = this.#all<{ record: string }>(
      "SELECT record FROM players WHERE world = ? AND id = ?",
      world,
      id,
    );
    return row && JSON.parse(row.record);
  }

  countPlayers(world: string): number {
    return this.#all<{ count: number }>(
      "SELECT count(*) AS count FROM players WHERE world = ?",
      world,
    )[0].count;
  }

  commit(world: string, { revision, chunks, players, things }: Commit): void {
    this.#inTransaction(() => {
      this.#run("UPDATE worlds SET revision = ? WHERE id = ?", revision, world);
      for (const chunk of chunks) {
        const { palette, body, checksum } = toChunkRow(chunk);
        const values = [world, ...chunk.at, chunk.revision, palette, body, checksum];
        this.#run("REPLACE INTO chunks VALUES (?, ?, ?, ?, ?, ?, ?, ?)", ...values);
      }
      for (const { kind, id, value } of things) {
        if (value === undefined) {
          this.#run("DELETE FROM things WHERE world = ? AND kind = ? AND id = ?", world, kind, id);
        } else {this.#run(
            "REPLACE INTO things VALUES (?, ?, ?, ?)",
            world,
            kind,
            id,
            JSON.stringify(value),
          );}
      }
      for (const player of players) {
        this.#run(
          "REPLACE INTO players VALUES (?, ?, ?)",
          world,
          player.id,
          JSON.stringify(player),
        );
      }
    });
  }

  listInvites(): InviteRecord[] {
    return this.#all(
      "SELECT id, key_hash AS keyHash, world, role, created FROM invites ORDER BY rowid",
    );
  }

  addInvite({ id, keyHash, world, role, created }: InviteRecord): void {
    this.#run("INSERT INTO invites VALUES (?, ?, ?, ?, ?)", id, keyHash, world, role, created);
  }

  removeInvite(id: string): void {
    this.#run("DELETE FROM invites WHERE id = ?", id);
  }

  close(): void {
    this.#database.close();
  }

  #inTransaction(work: () => void): void {
    this.#database.exec("BEGIN");
    try {
      work();
      this.#database.exec("COMMIT");
    } catch (error) {
      // After a full disk SQLite has often rolled back by itself.
      if (this.#database.isTransaction) this.#database.exec("ROLLBACK");
      throw error;
    }
  }

  #prepared(sql: string): StatementSync {
    return this.#statements.getOrInsertComputed(sql, () => this.#database.prepare(sql));
  }

  #run(sql: string, ...values: SQLInputValue[]): void {
    this.#prepared(sql).run(...values);
  }

  #all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }
}
