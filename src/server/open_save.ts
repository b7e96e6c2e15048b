import { openSqlite } from "../storage/sqlite/open.ts";
import type { Storage } from "../storage/storage.ts";
import { Cluster } from "./cluster/cluster.ts";
import type { DataFolder } from "./data_folder.ts";
import type { Database } from "./database.ts";
import { messageOf, StartError } from "./errors.ts";
import { hashKey, newKey } from "./keys.ts";

export const SAVE_FILE = "quarry.sqlite";
const OWNER_KEY_FILE = "owner.key";

export interface Save extends AsyncDisposable {
  storage: Storage;
  cluster?: Cluster;
  /** Returns the owner's key, unless another node made it and so only its hash is known. */
  settleOwnerKey(given?: string): Promise<string | undefined>;
}

export async function openOwnSave(folder: DataFolder): Promise<Save> {
  const path = folder.fileNamed(SAVE_FILE);
  const storage = await openSqlite(path).catch((error) => {
    throw new StartError(`Cannot open the save ${path}: ${messageOf(error)}.`);
  });
  return {
    storage,
    settleOwnerKey: (given) => ownerKeyOf(folder, given, () => Promise.resolve(true)),
    [Symbol.asyncDispose]: () => storage.close(),
  };
}

/** `address` is where the other nodes reach this one. */
export async function openSharedSave(
  folder: DataFolder,
  database: Database,
  address: string,
): Promise<Save> {
  await using cleanUp = new AsyncDisposableStack();
  const storage = cleanUp.adopt(await database.open("serve"), (opened) => opened.close());
  const cluster = cleanUp.use(new Cluster(storage.coordinator, address));
  await cluster.start().catch((error) => {
    throw database.refusal(error);
  });
  const open = cleanUp.move();
  return {
    storage,
    cluster,
    settleOwnerKey: (given) =>
      ownerKeyOf(folder, given, (key) => storage.coordinator.offerOwnerHash(hashKey(key), !!given)),
    [Symbol.asyncDispose]: () => open.disposeAsync(),
  };
}

async function ownerKeyOf(
  folder: DataFolder,
  given: string | undefined,
  isAccepted: (key: string) => Promise<boolean>,
): Promise<string | undefined> {
  const key = given ?? folder.readSecret(OWNER_KEY_FILE) ?? newKey();
  if (!await isAccepted(key)) return undefined;
  if (!given) folder.writeSecret(OWNER_KEY_FILE, key);
  return key;
}
