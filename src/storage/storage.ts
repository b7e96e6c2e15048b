import type { Inventory } from "../game/inventory.ts";
import type { Body } from "../game/player.ts";
import type { Mode } from "../game/rules.ts";
import type { InviteRole, Role } from "../protocol/roles.ts";
import type { WorldInfo } from "../protocol/server_messages.ts";
import type { Vec3 } from "../world/coordinates.ts";
import type { EncodedChunk } from "../world/terrain.ts";

export interface WorldRecord {
  /** The folded name. */
  id: string;
  info: WorldInfo;
  generatorVersion: number;
}

export interface PlayerRecord {
  /** The folded name. */
  id: string;
  name: string;
  secretHash: string;
  /** The role they last joined with. */
  role: Role;
  /** Whole, or reconnecting in mid-air would give a fresh footing. */
  body: Body;
  look: Vec3;
  mode: Mode;
  inventory: Inventory;
  slot: number;
}

export interface InviteRecord {
  id: string;
  keyHash: string;
  world: string;
  role: InviteRole;
  /** ISO 8601. */
  created: string;
}

/** Anything else that a world keeps: lying items, creatures, unsettled water, the time of day. */
export interface Thing {
  kind: string;
  id: string;
  /** JSON. In a commit, undefined removes the thing. */
  value: unknown;
}

/** Stored whole or not at all. */
export interface Commit {
  revision: number;
  chunks: EncodedChunk[];
  players: PlayerRecord[];
  things: Thing[];
}

export interface StoredChunks {
  /** Those that were ever edited. */
  found: EncodedChunk[];
  /** Those that failed their checksum, and have just been set aside. */
  damaged: Vec3[];
}

/** Calls take effect in the order made. A write that has resolved survives a crash. */
export interface Storage {
  listWorlds(): Promise<WorldRecord[]>;
  putWorld(world: WorldRecord): Promise<void>;
  readRevision(world: string): Promise<number>;
  readChunks(world: string, chunks: readonly Vec3[]): Promise<StoredChunks>;
  /** For each stack of chunks, the y's of those above `above` that were ever edited. */
  listEdited(
    world: string,
    stacks: readonly [x: number, z: number][],
    above: number,
  ): Promise<number[][]>;
  readThings(world: string): Promise<Thing[]>;
  readPlayer(world: string, id: string): Promise<PlayerRecord | undefined>;
  countPlayers(world: string): Promise<number>;
  commit(world: string, commit: Commit): Promise<void>;
  listInvites(): Promise<InviteRecord[]>;
  addInvite(invite: InviteRecord): Promise<void>;
  removeInvite(id: string): Promise<void>;
  close(): Promise<void>;
}
