import { wrap } from "comlink";
import type { Purpose, Restorable } from "../storage.ts";
import type { SaveFile } from "./save_file.ts";

/** Opens a save file on a thread of its own, so that waiting for the disk never delays a tick. */
export async function openSqlite(path: string, purpose: Purpose = "serve"): Promise<Restorable> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const file = wrap<SaveFile>(worker);
  try {
    await file.open(path, purpose);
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
    listInvites: file.listInvites,
    addInvite: file.addInvite,
    removeInvite: file.removeInvite,
    keep: file.keep,
    close: () => file.close().finally(() => worker.terminate()),
  };
}
