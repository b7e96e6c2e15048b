import type { MapStack, Whereabouts } from "../protocol/hosting.ts";
import type { Vec3 } from "../world/coordinates.ts";
import type { WorldApi } from "./world_api.ts";

type StackPosition = readonly [x: number, z: number];

/** What the map asks of the server. */
export class MapTools {
  constructor(private readonly api: WorldApi) {}

  /** The corners are in chunk coordinates. Stacks that were never edited are left out. */
  stacks(
    from: StackPosition,
    to: StackPosition,
    step = 1,
  ): Promise<{ stacks: MapStack[]; players: Whereabouts[] }> {
    return this.api.call("GET", `map?from=${from}&to=${to}&step=${step}`);
  }

  whereabouts(): Promise<Whereabouts[]> {
    return this.api.call("GET", "map/players");
  }

  teleport(position: Vec3): Promise<void> {
    return this.api.call("POST", "teleport", { position });
  }
}
