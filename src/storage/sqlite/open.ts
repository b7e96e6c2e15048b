import { wrap } from "comlink";
import type { Storage } from "../storage.ts";
import type { SaveFile } from "./save_file.ts";

/** Opens a save file on a thread of its own, so that waiting for the disk never delays a tick. */
export async function openSqlite(path: string): Promise<Storage> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const file = wrap<SaveFile>(worker);
  try {
    await file.open(path);
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return {
    listWorlds: file.listWorlds,
    putWorld: file.putWorld,
    readRevision: file.readRevision,
    readChunks: file.readChunks,
    listEdited: file.listEdited,
    readThings: file.readThings,
    readPlayer: file.readPlayer,
    countPlayers: file.countPlayers,
    commit: file.commit,
    listInvites: file.listInvites,
    addInvite: file.addInvite,
    removeInvite: file.removeInvite,
    close: () => file.close().finally(() => worker.terminate()),
  };
}
