import { createNanoEvents, type Emitter } from "nanoevents";
import PQueue from "p-queue";
import type { WorldChange } from "../protocol/hosting.ts";
import type { WorldInfo } from "../protocol/server_messages.ts";
import { foldName } from "../protocol/values.ts";
import type { Storage, WorldRecord } from "../storage/storage.ts";
import { RequestError, StartError } from "./errors.ts";

const MAX_WORLDS = 1000;
/** Goes up when a generator's output changes, since saves hold only the edited chunks. */
const GENERATOR_VERSION = 1;

/** Which worlds there are, and their settings. */
export class Worlds {
  readonly events: Emitter<{ changed(): void }> = createNanoEvents();
  readonly #records: Map<string, WorldRecord>;
  readonly #changes = new PQueue({ concurrency: 1 });
  readonly #creating = new Set<string>();

  constructor(private readonly storage: Storage, records: WorldRecord[]) {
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
    if (this.#records.has(id) || this.#creating.has(id)) throw worldExists();
    if (this.#records.size + this.#creating.size >= MAX_WORLDS) {
      throw new RequestError(409, "too_many_worlds", `A server holds at most ${MAX_WORLDS} worlds`);
    }
    const record = { id, info, generatorVersion: GENERATOR_VERSION };
    this.#creating.add(id);
    const isAdded = await this.storage.addWorld(record).finally(() => this.#creating.delete(id));
    if (!isAdded) throw worldExists();
    return this.#records.getOrInsert(id, record);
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
      await this.storage.putWorld({ ...record, info });
      record.info = info;
      this.events.emit("changed");
    });
  }

  /** Takes in what other nodes have changed. A loaded world's record stays the same object. */
  adopt(records: WorldRecord[], isWhole: boolean): void {
    const listed = new Set(records.map(({ id }) => id));
    for (const id of isWhole ? this.#records.keys() : []) {
      if (!listed.has(id)) this.#records.delete(id);
    }
    for (const record of records) {
      Object.assign(this.#records.getOrInsert(record.id, record), record);
    }
    if (records.length > 0) this.events.emit("changed");
  }
}

function worldExists(): RequestError {
  return new RequestError(409, "world_exists", "There is already a world of that name");
}
