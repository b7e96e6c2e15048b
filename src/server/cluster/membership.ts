import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createNanoEvents, type Emitter } from "nanoevents";
import { type Coordinator, LEASE_MS } from "../../storage/coordination.ts";
import { messageOf } from "../errors.ts";
import { log } from "../log.ts";

const RENEW_MS = 1000;
/** This node gives its worlds up a little before the database would give them away. */
const TRUSTED_MS = LEASE_MS - 250;

/** An unbroken time as a member. A node that comes back does so under a new id, holding nothing. */
export interface Term {
  id: string;
  secret: string;
  ended: AbortSignal;
}

/** Keeps this node's lease, and knows which other nodes still have theirs. */
export class Membership {
  readonly events: Emitter<{ renewed(): void; lapsed(): void }> = createNanoEvents();
  #term?: Term;
  #trustedUntil = 0;
  #lapseTimer?: ReturnType<typeof setTimeout>;
  readonly #watched = new Map<string, AbortController>();
  readonly #stopper = new AbortController();
  #renewing?: Promise<void>;

  constructor(private readonly coordinator: Coordinator, private readonly address: string) {}

  /** Checked against the clock, since after a pause a request may be heard before any timer. */
  get term(): Term | undefined {
    if (performance.now() > this.#trustedUntil) this.#lapse();
    return this.#term;
  }

  /** Aborts when that node, or this one, loses its lease. */
  watch(node: string): AbortSignal {
    const { signal } = this.#watched.getOrInsertComputed(node, () => new AbortController());
    setMaxListeners(0, signal);
    return signal;
  }

  async start(): Promise<void> {
    await this.#join();
    this.#renewing = this.#keepRenewing();
  }

  /** Frees this node's worlds at once. If the database is away, they come free by themselves. */
  async stop(): Promise<void> {
    this.#stopper.abort();
    await this.#renewing;
    clearTimeout(this.#lapseTimer);
    await this.coordinator.leave().catch(() => {});
  }

  async #keepRenewing(): Promise<void> {
    const { signal } = this.#stopper;
    let lastCause = "";
    while (await sleep(RENEW_MS, true, { signal }).catch(() => false)) {
      try {
        await (this.term ? this.#renew(this.term) : this.#join());
        if (lastCause) log.info("The database answers again");
        lastCause = "";
        this.events.emit("renewed");
      } catch (error) {
        const cause = messageOf(error);
        if (cause !== lastCause) log.error("The database cannot be used: {cause}", { cause });
        lastCause = cause;
      }
    }
  }

  async #join(): Promise<void> {
    const id = crypto.randomUUID();
    const askedAt = performance.now();
    const secret = await this.coordinator.join({ id, address: this.address });
    this.#term = { id, secret, ended: this.watch(id) };
    this.#trustFrom(askedAt);
    log.info("Joined the database's nodes as {address}", { address: this.address });
  }

  async #renew(term: Term): Promise<void> {
    const askedAt = performance.now();
    // A node first heard of after this may be missing from the answer, yet alive.
    const watched = [...this.#watched];
    const live = new Set((await this.coordinator.renew()).map(({ id }) => id));
    if (!live.has(term.id)) this.#lapse();
    if (this.term) this.#trustFrom(askedAt);
    for (const [node, watcher] of watched.filter(([node]) => !live.has(node))) {
      this.#watched.delete(node);
      watcher.abort();
    }
  }

  #trustFrom(askedAt: number): void {
    this.#trustedUntil = askedAt + TRUSTED_MS;
    clearTimeout(this.#lapseTimer);
    this.#lapseTimer = setTimeout(() => this.#lapse(), this.#trustedUntil - performance.now());
  }

  #lapse(): void {
    if (!this.#term) return;
    this.#term = undefined;
    log.warn("This node's lease ran out. It serves no world until it has joined again");
    for (const watcher of this.#watched.values()) watcher.abort();
    this.#watched.clear();
    this.events.emit("lapsed");
  }
}
