import type { WorldRecord } from "../../storage/storage.ts";
import { findSpawn } from "../../world/spawn.ts";
import { type ChunkSources, ChunkTable } from "../chunks/chunk_table.ts";
import { Journal } from "./journal.ts";
import { Room } from "./room.ts";
import { Roster } from "./roster.ts";
import { SimulatedTerrain } from "./simulated_terrain.ts";
import { Simulation } from "./simulation.ts";

export interface WorldServices extends ChunkSources {
  kernelModule: WebAssembly.Module;
}

export interface OpenWorld {
  record: WorldRecord;
  chunks: ChunkTable;
  journal: Journal;
  roster: Roster;
  room: Room;
}

export async function openWorld(record: WorldRecord, services: WorldServices): Promise<OpenWorld> {
  const { storage, kernelModule } = services;
  const [revision, nameCount] = await Promise.all([
    storage.readRevision(record.id),
    storage.countPlayers(record.id),
  ]);
  const chunks = new ChunkTable(record, services);
  const journal = new Journal(record, storage, chunks, revision);
  const ground = new SimulatedTerrain(kernelModule, chunks, journal);
  const spawn = findSpawn(ground.terrain.voxels, record.info);
  const roster = new Roster(record, storage, journal, spawn, nameCount);
  const room = new Room(record, roster, journal, new Simulation(record, ground, journal));
  return { record, chunks, journal, roster, room };
}
