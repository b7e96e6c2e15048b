import type { Sql } from "./sql.ts";

const FORMAT_VERSION = 1;

/** The keys of advisory locks. */
export const LOCKS = { creating: 0x51554101, restoring: 0x51554102 } as const;

// JSON is kept as text, which takes any string; jsonb does not.
const TABLES = `
  CREATE TABLE quarry (
    format integer NOT NULL, catalog_version bigint NOT NULL DEFAULT 0, owner_hash text,
    node_secret text NOT NULL DEFAULT gen_random_uuid()::text || gen_random_uuid()
  );
  CREATE TABLE nodes (
    id text PRIMARY KEY, address text NOT NULL, application text NOT NULL,
    expires timestamptz NOT NULL
  );
  CREATE TABLE worlds (
    id text PRIMARY KEY, info text NOT NULL, generator_version integer NOT NULL,
    revision bigint NOT NULL DEFAULT 0, added bigserial, catalog_version bigint NOT NULL,
    node text REFERENCES nodes ON DELETE SET NULL, turn bigint NOT NULL DEFAULT 0
  );
  CREATE TABLE chunks (
    world text, x integer, y integer, z integer,
    revision bigint NOT NULL, palette text NOT NULL, body bytea, checksum bigint NOT NULL,
    PRIMARY KEY (world, x, z, y)
  );
  CREATE TABLE damaged_chunks (LIKE chunks);
  CREATE TABLE players (
    world text, id text COLLATE "C", record text NOT NULL,
    PRIMARY KEY (world, id)
  );
  CREATE TABLE things (
    world text, kind text, id text, value text NOT NULL,
    PRIMARY KEY (world, kind, id)
  );
  CREATE TABLE edits (
    world text, id bigint, time bigint NOT NULL, player text, record text NOT NULL,
    PRIMARY KEY (world, id)
  );
  CREATE INDEX ON edits (world, player, id);
  CREATE TABLE patches (
    world text, edit bigint, x integer, y integer, z integer,
    palette text NOT NULL, reverts text NOT NULL, body bytea NOT NULL,
    PRIMARY KEY (world, x, z, y, edit)
  );
  CREATE INDEX ON patches (world, edit);
  CREATE TABLE invites (
    id text PRIMARY KEY, key_hash text NOT NULL, world text NOT NULL, role text NOT NULL,
    created text NOT NULL, added bigserial, catalog_version bigint NOT NULL,
    is_revoked boolean NOT NULL DEFAULT false
  );
  CREATE INDEX ON invites (catalog_version);
  INSERT INTO quarry (format) VALUES (${FORMAT_VERSION});
`;

/** Whether the database holds a save. One from a newer version is refused. */
export async function holdsSave(sql: Sql): Promise<boolean> {
  if (!await sql.value("SELECT to_regclass('quarry')")) return false;
  const format = await sql.value<number>("SELECT format FROM quarry");
  if (format <= FORMAT_VERSION) return true;
  throw new Error(
    `it was written by a newer Quarry (save format ${format}; this one reads up to ` +
      `${FORMAT_VERSION}). Upgrade Quarry to open it`,
  );
}

/** Call it in a transaction. Of nodes that start together, one creates the tables. */
export async function createTablesOnce(sql: Sql): Promise<void> {
  await sql.run("SELECT pg_advisory_xact_lock($1)", LOCKS.creating);
  if (await holdsSave(sql)) return;
  if (await sql.value("SHOW server_encoding") !== "UTF8") {
    throw new Error("its encoding must be UTF8");
  }
  await sql.run(TABLES);
}
