import { existsSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";

const FORMAT_VERSION = 1;

const TABLES = `
  CREATE TABLE worlds (
    id TEXT PRIMARY KEY,
    info TEXT NOT NULL,
    generator_version INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0
  );
  CREATE TABLE chunks (
    world TEXT NOT NULL, x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL,
    revision INTEGER NOT NULL, palette TEXT NOT NULL, body BLOB, checksum INTEGER NOT NULL,
    PRIMARY KEY (world, x, z, y)
  );
  CREATE TABLE damaged_chunks AS SELECT * FROM chunks;
  CREATE TABLE players (
    world TEXT NOT NULL, id TEXT NOT NULL, record TEXT NOT NULL,
    PRIMARY KEY (world, id)
  ) WITHOUT ROWID;
  CREATE TABLE things (
    world TEXT NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL, value TEXT NOT NULL,
    PRIMARY KEY (world, kind, id)
  ) WITHOUT ROWID;
  CREATE TABLE edits (
    world TEXT NOT NULL, id INTEGER NOT NULL, time INTEGER NOT NULL, player TEXT,
    record TEXT NOT NULL,
    PRIMARY KEY (world, id)
  ) WITHOUT ROWID;
  CREATE INDEX edits_by_player ON edits (world, player, id);
  CREATE TABLE patches (
    world TEXT NOT NULL, edit INTEGER NOT NULL,
    x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL,
    palette TEXT NOT NULL, reverts TEXT NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (world, x, z, y, edit)
  );
  CREATE INDEX patches_by_edit ON patches (world, edit);
  CREATE TABLE invites (
    id TEXT PRIMARY KEY, key_hash TEXT NOT NULL, world TEXT NOT NULL, role TEXT NOT NULL,
    created TEXT NOT NULL
  );
`;

/** Opens a save, creating it if need be. One from a newer version is refused untouched. */
export function openDatabase(path: string): DatabaseSync {
  const version = checkedVersion(path);
  const database = new DatabaseSync(path);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  if (version === 0) {
    database.exec(`BEGIN; ${TABLES} PRAGMA user_version = ${FORMAT_VERSION}; COMMIT`);
  }
  return database;
}

/** Opens a save that must exist, for reading it as it is now however it changes later. */
export function openSnapshot(path: string): DatabaseSync {
  if (checkedVersion(path) === 0) throw new Error("there is no Quarry save there");
  const database = new DatabaseSync(path);
  // A transaction takes its view at its first read.
  database.exec("PRAGMA query_only = ON; BEGIN; SELECT count(*) FROM worlds");
  return database;
}

function checkedVersion(path: string): number {
  const version = existsSync(path) ? readVersion(path) : 0;
  if (version <= FORMAT_VERSION) return version;
  throw new Error(
    `it was written by a newer Quarry (save format ${version}; this one reads up to ` +
      `${FORMAT_VERSION}). Upgrade Quarry to open it`,
  );
}

function readVersion(path: string): number {
  // On closing, a writer would fold a crash's log into the file, and a reader would leave a new one.
  const database = new DatabaseSync(path, { readOnly: existsSync(`${path}-wal`) });
  try {
    return database.prepare("PRAGMA user_version").get()!.user_version as number;
  } finally {
    database.close();
  }
}
