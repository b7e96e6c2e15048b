import { Int16, Int32, write } from "nbtify";
import { blockName } from "../../world/block_names.ts";
import { checkLimit } from "../file_error.ts";
import { countStates, type Volume } from "../volume.ts";
import { fromMinecraft } from "./from_minecraft.ts";
import { DATA_VERSION, toMinecraft } from "./to_minecraft.ts";
import { writeVarints } from "./varints.ts";

/** The version that the most tools open. */
const VERSION = 2;
const LONGEST_SIDE = 65_535;

/**
 * Minecraft's blocks stand in for ours. If that would lose anything, `Metadata.Quarry` holds the
 * cells a second time, under our own names.
 */
export async function writeSchem(volume: Volume): Promise<Uint8Array> {
  checkLimit(Math.max(...volume.size), LONGEST_SIDE, "blocks a side for .schem", "The box");
  const present = [...countStates(volume).keys()];
  const isExact = present.every((state) => fromMinecraft(toMinecraft(state)) === state);
  const { Palette, Data } = cellsNamed(volume, present, toMinecraft);
  const [Width, Height, Length] = volume.size.map((length) => new Int16(length));
  const schematic = {
    Version: new Int32(VERSION),
    DataVersion: new Int32(DATA_VERSION),
    Metadata: isExact ? {} : { Quarry: cellsNamed(volume, present, blockName) },
    Width,
    Height,
    Length,
    Offset: new Int32Array(3),
    PaletteMax: new Int32(Object.keys(Palette).length),
    Palette,
    BlockData: Data,
    BlockEntities: [],
  };
  return await write(schematic, { rootName: "Schematic", endian: "big", compression: "gzip" });
}

function cellsNamed({ states }: Volume, present: number[], nameOf: (state: number) => string) {
  const places = new Map<string, number>();
  const placeOfState = new Uint16Array(2 ** 16);
  for (const state of present) placeOfState[state] = places.getOrInsert(nameOf(state), places.size);
  return {
    Palette: Object.fromEntries([...places].map(([name, place]) => [name, new Int32(place)])),
    Data: writeVarints(states.map((state) => placeOfState[state])),
  };
}
