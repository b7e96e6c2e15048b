import { createNanoEvents, type Emitter } from "nanoevents";
import PQueue from "p-queue";
import type { WorldChange } from "../protocol/hosting.ts";
import type { WorldInfo } from "../protocol/server_messages.ts";
import { foldName } from "../protocol/values.ts";
import type { WorldRecord } from "../storage/storage.ts";
import { RequestError, StartError } from "./errors.ts";
import { type OpenWorld, openWorld, type WorldServices } from "./world/open_world.ts";

const MAX_WORLDS = 1000;
/** Goes up when a generator's output changes, since saves hold only the edited chunks. */
const GENERATOR_VERSION = 1;

/** The server's worlds. Each is opened when it is first used. */
export class Worlds {
  readonly events: Emitter<{ changed(): void }> = createNanoEvents();
  readonly #records: Map<string, WorldRecord>;
  readonly #changes = new PQueue({ concurrency: 1 });
  readonly #creating = new Set<string>();
  readonly #open = new Map<string, Promise<OpenWorld>>();

  constructor(private readonly services: WorldServices, records: WorldRecord[]) {
    const newer = records.find(({ generatorVersion }) => generatorVersion > GENERATOR_VERSION);
    if (newer) {
      throw new StartError(
        `The world ${newer.info.name} was made by a newer Quarry. Upgrade Quarry to open it.`,
      );
    }
    this.#records = new Map(records.map((record) => [record.id, record]));
  }

  list(): WorldRecord[] {
    return [...this.#records.values()];
  }

  find(name: string): WorldRecord | undefined {
    return this.#records.get(foldName(name));
  }

  async create(info: WorldInfo): Promise<WorldRecord> {
    const id = foldName(info.name);
    if (this.#records.has(id) || this.#creating.has(id)) {
      throw new RequestError(409, "world_exists", "There is already a world of that name");
    }
    if (this.#records.size + this.#creating.size >= MAX_WORLDS) {
      throw new RequestError(409, "too_many_worlds", `A server holds at most ${MAX_WORLDS} worlds`);
    }
    const record = { id, info, generatorVersion: GENERATOR_VERSION };
    this.#creating.add(id);
    await this.services.storage.putWorld(record).finally(() => this.#creating.delete(id));
    this.#records.set(id, record);
    return record;
  }

  /** One at a time, so that no change is built on settings that another is replacing. */
  change(record: WorldRecord, { mineSpeed, ...change }: WorldChange): Promise<void> {
    return this.#changes.add(async () => {
      const { options } = record.info;
      const info = {
        ...record.info,
        ...change,
        options: { ...options, mineSpeed: mineSpeed ?? options.mineSpeed },
      };
      await this.services.storage.putWorld({ ...record, info });
      record.info = info;
      this.events.emit("changed");
    });
  }

  open(record: WorldRecord): Promise<OpenWorld> {
    return this.#open.getOrInsertComputed(
      record.id,
      () =>
        openWorld(record, this.services).catch((error) => {
          this.#open.delete(record.id);
          throw error;
        }),
    );
  }

  /** Resolves when everything that can be saved has been. */
  async close(): Promise<void> {
    await Promise.allSettled(
      this.#open.values().map(async (opening) => {
        const { waters, history, journal } = await opening;
        waters.close();
        history.close();
        await journal.close();
      }),
    );
  }
}
