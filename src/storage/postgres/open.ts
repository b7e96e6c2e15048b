// The driver is loaded by the worker alone, so a server on SQLite never reads it.
import { setTimeout as sleep } from "node:timers/promises";
import { wrap } from "comlink";
import type { Coordinator } from "../coordination.ts";
import type { Purpose, Restorable } from "../storage.ts";
import type { PostgresWorker } from "./worker.ts";

/** A database that has gone silent must not keep the process from ending. */
const CLOSING_MS = 3000;

export interface SharedStorage extends Restorable {
  coordinator: Coordinator;
}

/** Opens a database on a thread of its own, so that packing rows never delays a tick. */
export async function openPostgres(url: string, purpose: Purpose): Promise<SharedStorage> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const remote = wrap<PostgresWorker>(worker);
  const close = async () => {
    await Promise.race([remote.close(), sleep(CLOSING_MS, undefined, { ref: false })]);
    worker.terminate();
  };
  await remote.open(url, purpose).catch(async (error) => {
    await close();
    throw error;
  });

  type Part = Parameters<PostgresWorker["call"]>[0];
  const anyTime = (part: Part, method: string) => (...args: unknown[]) =>
    remote.call(part, method, args) as Promise<never>;
  const inOrder = (part: Part, method: string) => (world: string, ...args: unknown[]) =>
    remote.call(part, method, [world, ...args], world) as Promise<never>;
  return {
    listWorlds: anyTime("save", "listWorlds"),
    addWorld: anyTime("save", "addWorld"),
    putWorld: (world) => remote.call("save", "putWorld", [world], world.id) as Promise<void>,
    removeWorld: inOrder("save", "removeWorld"),
    readRevision: inOrder("save", "readRevision"),
    readChunks: inOrder("save", "readChunks"),
    listEdited: inOrder("save", "listEdited"),
    listChunks: inOrder("save", "listChunks"),
    readThings: inOrder("save", "readThings"),
    readPlayer: inOrder("save", "readPlayer"),
    listPlayers: inOrder("save", "listPlayers"),
    countPlayers: inOrder("save", "countPlayers"),
    listEdits: inOrder("save", "listEdits"),
    listPatched: inOrder("save", "listPatched"),
    readPatches: inOrder("save", "readPatches"),
    commit: inOrder("save", "commit"),
    forgetEdits: inOrder("save", "forgetEdits"),
    listInvites: anyTime("save", "listInvites"),
    addInvite: anyTime("save", "addInvite"),
    removeInvite: anyTime("save", "removeInvite"),
    keep: anyTime("save", "keep"),
    close,
    coordinator: {
      join: anyTime("leases", "join"),
      renew: anyTime("leases", "renew"),
      leave: anyTime("leases", "leave"),
      claim: inOrder("leases", "claim"),
      release: inOrder("leases", "release"),
      readCatalog: anyTime("leases", "readCatalog"),
      offerOwnerHash: anyTime("leases", "offerOwnerHash"),
    },
  };
}
