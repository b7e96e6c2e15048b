import { createHmac } from "node:crypto";
import { addAbortListener } from "node:events";
import type { IncomingMessage } from "node:http";
import { createNanoEvents, type Emitter } from "nanoevents";
import PQueue from "p-queue";
import type { CatalogChanges, Coordinator } from "../../storage/coordination.ts";
import { messageOf, RequestError, worldMoving } from "../errors.ts";
import { hashKey } from "../keys.ts";
import { log } from "../log.ts";
import { Membership, type Term } from "./membership.ts";
import { NODE_HEADER, OtherNode } from "./other_node.ts";

interface ClusterEvents {
  /** With `isWhole`, whatever is not listed is gone. */
  catalog(changes: CatalogChanges, isWhole: boolean): void;
  /** This node holds no world any more. */
  lapsed(): void;
}

/** This node's dealings with the others, all of which go by way of the database. */
export class Cluster implements AsyncDisposable {
  readonly events: Emitter<ClusterEvents> = createNanoEvents();
  readonly #membership: Membership;
  readonly #refreshes = new PQueue({ concurrency: 1 });
  #nextRefresh?: Promise<void>;
  #seen?: { term: Term; version: number };

  constructor(private readonly coordinator: Coordinator, address: string) {
    this.#membership = new Membership(coordinator, address);
    this.#membership.events.on("lapsed", () => this.events.emit("lapsed"));
    // For players who are connected already, and so make no request.
    this.#membership.events.on("renewed", () => this.#seen && this.refresh().catch(() => {}));
  }

  start(): Promise<void> {
    return this.#membership.start();
  }

  /** Learns of every change to worlds and keys made before now. Callers share one query. */
  refresh(): Promise<void> {
    if (this.#nextRefresh) return this.#nextRefresh;
    const isWaiting = this.#refreshes.pending > 0;
    const refreshed = this.#refreshes.add(() => {
      this.#nextRefresh = undefined;
      return this.#ask((term) => this.#readChanges(term));
    });
    if (isWaiting) this.#nextRefresh = refreshed;
    return refreshed;
  }

  /** Takes the world for this node, or else returns the node that has it. */
  claim(world: string): Promise<OtherNode | undefined> {
    return this.#ask(async (term) => {
      const holder = await this.coordinator.claim(world);
      if (!holder || term.ended.aborted) throw worldMoving();
      if (holder.id === term.id) return undefined;
      const gone = this.#membership.watch(holder.id);
      return new OtherNode(holder.address, passFor(holder.id, term.secret), gone);
    });
  }

  /** If this fails the world stays with this node, which loads it again when it is wanted. */
  release(world: string): Promise<void> {
    return this.#ask(() => this.coordinator.release(world)).catch(() => {});
  }

  /** Whether a node passed this on. One that was meant for this address's last node is refused. */
  isPassedOn({ headers }: IncomingMessage): boolean {
    const pass = headers[NODE_HEADER];
    if (pass === undefined) return false;
    const { term } = this.#membership;
    if (term && hashKey(String(pass)) === hashKey(passFor(term.id, term.secret))) return true;
    throw worldMoving();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#membership.stop();
  }

  async #readChanges(term: Term): Promise<void> {
    // While this node was out, a restore may have removed worlds.
    const since = this.#seen?.term === term ? this.#seen.version : 0;
    const changes = await this.coordinator.readCatalog(since);
    if (term.ended.aborted || changes.version === since) return;
    this.#seen = { term, version: changes.version };
    this.events.emit("catalog", changes, since === 0);
  }

  /** Gives up when the lease does, however long the database stays silent. */
  async #ask<Answer>(question: (term: Term) => Promise<Answer>): Promise<Answer> {
    const { term } = this.#membership;
    if (!term) throw databaseAway();
    const lapsed = Promise.withResolvers<never>();
    using _ = addAbortListener(term.ended, () => lapsed.reject(databaseAway()));
    return await Promise.race([question(term), lapsed.promise]).catch((error) => {
      if (error instanceof RequestError) throw error;
      log.debug("A query failed: {cause}", { cause: messageOf(error) });
      throw databaseAway();
    });
  }
}

/** Good for that node alone, so a wrong address never learns the secret. */
function passFor(node: string, secret: string): string {
  return createHmac("sha256", secret).update(node).digest("hex");
}

function databaseAway(): RequestError {
  const message = "The server cannot reach its database right now, so nothing was changed";
  return new RequestError(503, "database_away", message);
}
