import { wrap } from "comlink";
import type { SaveReader, Storage } from "../storage.ts";
import type { SaveFile } from "./save_file.ts";

/** Opens a save file on a thread of its own, so that waiting for the disk never delays a tick. */
export function openSqlite(path: string): Promise<Storage> {
  return openInWorker(path, false);
}

/** Reads a save that must exist. A server may be writing to it meanwhile. */
export function openSqliteSnapshot(path: string): Promise<SaveReader> {
  return openInWorker(path, true);
}

async function openInWorker(path: string, isSnapshot: boolean): Promise<Storage> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const file = wrap<SaveFile>(worker);
  try {
    await file.open(path, isSnapshot);
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return {
    listWorlds: file.listWorlds,
    addWorld: file.addWorld,
    putWorld: file.putWorld,
    readRevision: file.readRevision,
    readChunks: file.readChunks,
    listEdited: file.listEdited,
    readThings: file.readThings,
    readPlayer: file.readPlayer,
    countPlayers: file.countPlayers,
    commit: file.commit,
    removeWorld: file.removeWorld,
    listChunks: file.listChunks,
    listPlayers: file.listPlayers,
    listEdits: file.listEdits,
    listPatched: file.listPatched,
    readPatches: file.readPatches,
    forgetEdits: file.forgetEdits,
    snapshot: () => openSqliteSnapshot(path),
    listInvites: file.listInvites,
    addInvite: file.addInvite,
    removeInvite: file.removeInvite,
    close: () => file.close().finally(() => worker.terminate()),
  };
}
