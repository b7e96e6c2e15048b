import { AIR } from "../kernel/constants.ts";
import type { Voxels } from "../kernel/voxels.ts";
import type { Changes } from "../protocol/server_messages.ts";
import { chunkOf, isChunkInWorld, type Vec3 } from "../world/coordinates.ts";
import type { EncodedChunk } from "../world/terrain.ts";
import { nearKey } from "./view_range.ts";

/** What is known of one chunk that the client wants. */
export interface Ticket {
  readonly at: Vec3;
  /** A chunk that was loaded stays in the voxels while it is fetched again. */
  status: "wanted" | "fetching" | "current";
  /** Of the last download; -1 before the first. */
  revision: number;
  /** A download older than this is already out of date. */
  leastRevision: number;
  /** Changes that came while fetching, which the download may or may not hold. */
  raced: { revision: number; at: Vec3; state: number }[];
}

/**
 * The confirmed voxels on the client. Chunks come over HTTP and changes over the socket, in any
 * order; revisions make sure that each change takes effect exactly once.
 */
export class Replica {
  readonly tickets: Map<number, Ticket> = new Map();

  /** Those that a large edit replaced, whose old voxels are still in place. */
  readonly stale: Set<Ticket> = new Set();

  constructor(private readonly voxels: Voxels) {}

  ticketFor(chunk: Vec3): Ticket | undefined {
    return this.tickets.get(nearKey(chunk[0], chunk[1], chunk[2]));
  }

  want(at: Vec3): Ticket {
    const ticket: Ticket = { at, status: "wanted", revision: -1, leastRevision: 0, raced: [] };
    this.tickets.set(nearKey(...at), ticket);
    if (!isChunkInWorld(at)) {
      this.voxels.putUniformChunk(at, AIR);
      ticket.status = "current";
    }
    return ticket;
  }

  forget(ticket: Ticket): void {
    this.tickets.delete(nearKey(...ticket.at));
    this.stale.delete(ticket);
    this.voxels.dropChunk(ticket.at);
  }

  /** After a gap in the connection, nothing can be trusted until it is fetched again. */
  distrustAll(): void {
    for (const ticket of this.tickets.values()) {
      if (isChunkInWorld(ticket.at)) {
        Object.assign(ticket, { status: "wanted", revision: -1, leastRevision: 0, raced: [] });
      }
    }
  }

  applyChanges({ revision, cells, replaced }: Changes): void {
    for (const [x, y, z, state] of cells) {
      const at: Vec3 = [x, y, z];
      const ticket = this.ticketFor(chunkOf(at));
      if (!ticket || revision <= ticket.revision) continue;
      this.voxels.setBlock(at, state);
      if (ticket.status === "fetching") ticket.raced.push({ revision, at, state });
    }
    for (const chunk of replaced) {
      const ticket = this.ticketFor(chunk);
      if (!ticket || revision <= ticket.revision) continue;
      ticket.leastRevision = revision;
      if (this.voxels.hasChunk(chunk)) this.stale.add(ticket);
      if (ticket.status === "current") ticket.status = "wanted";
    }
  }

  install(ticket: Ticket, { revision, bytes }: EncodedChunk): void {
    this.voxels.decodeChunk(ticket.at, bytes);
    for (const change of ticket.raced.splice(0)) {
      if (change.revision > revision) this.voxels.setBlock(change.at, change.state);
    }
    ticket.revision = revision;
    ticket.status = revision >= ticket.leastRevision ? "current" : "wanted";
    if (ticket.status === "current") this.stale.delete(ticket);
  }
}
