import type { Voxels } from "../../kernel/voxels.ts";
import type { WorldRecord } from "../../storage/storage.ts";
import { checkItems } from "../../storage/unknown_names.ts";
import { findSpawn, firstLook } from "../../world/spawn.ts";
import { type ChunkSources, ChunkTable } from "../chunks/chunk_table.ts";
import { DayClock } from "./day_clock.ts";
import { Herd, PASTURE_RADIUS } from "./herd.ts";
import { History } from "./history.ts";
import { Journal } from "./journal.ts";
import { Litter, type LyingStack } from "./litter.ts";
import { Protections } from "./protections.ts";
import { Room } from "./room.ts";
import { Roster } from "./roster.ts";
import { SafetyNet } from "./safety_net.ts";
import { SavedSet } from "./saved_set.ts";
import { SimulatedTerrain } from "./simulated_terrain.ts";
import { Simulation } from "./simulation.ts";
import { Standings } from "./standings.ts";
import { Waters } from "./waters.ts";

export interface WorldServices extends ChunkSources {
  kernelModule: WebAssembly.Module;
  /** Empty between uses: whoever unpacks a chunk into it drops it before awaiting anything. */
  scratch: Voxels;
}

export interface OpenWorld {
  record: WorldRecord;
  chunks: ChunkTable;
  journal: Journal;
  roster: Roster;
  room: Room;
  waters: Waters;
  clock: DayClock;
  history: History;
  protections: Protections;
  standings: Standings;
}

export async function openWorld(record: WorldRecord, services: WorldServices): Promise<OpenWorld> {
  const { storage, kernelModule, scratch } = services;
  const { id, info } = record;
  const [revision, nameCount, things] = await Promise.all([
    storage.readRevision(id),
    storage.countPlayers(id),
    storage.readThings(id),
  ]);
  const chunks = new ChunkTable(record, services);
  const journal = new Journal(record, storage, chunks, revision);
  const savedSet = <Value>(kind: string) =>
    new SavedSet<Value>(
      kind,
      things.filter((thing) => thing.kind === kind).map(({ id, value }) => [id, value]),
      journal,
    );

  const lyingStacks = savedSet<LyingStack>("item");
  checkItems(lyingStacks.values.values());
  const history = new History(id, storage, journal);
  const protections = new Protections(savedSet("area"));
  const standings = new Standings(savedSet("standing"));
  const waters = new Waters(savedSet("flow"), chunks, journal, scratch, protections);
  const ground = new SimulatedTerrain(
    kernelModule,
    chunks,
    journal,
    waters,
    info.options.creatures ? PASTURE_RADIUS : 0,
  );
  const litter = new Litter(lyingStacks, ground.terrain, journal);
  const clock = new DayClock(savedSet("clock"), info);
  const herds = info.options.creatures ? [new Herd(savedSet("creature"), ground.terrain)] : [];
  const nets = info.generator === "void" ? [new SafetyNet(findSpawn(scratch, info))] : [];
  const simulation = new Simulation(record, ground, journal, history, litter, [
    litter,
    clock,
    ...herds,
    ...nets,
  ]);

  const roster = new Roster(record, storage, journal, standings, nameCount, () => {
    const position = findSpawn(scratch, info);
    return { position, look: firstLook(scratch, info, position) };
  });
  return {
    record,
    chunks,
    journal,
    roster,
    waters,
    clock,
    history,
    protections,
    standings,
    room: new Room(record, roster, journal, simulation, clock, standings, protections),
  };
}

/** Sends the players away, and resolves when everything that can be saved has been. */
export async function closeWorld({ room, waters, history, journal }: OpenWorld): Promise<void> {
  room.close();
  waters.close();
  history.close();
  await journal.close();
}
