// Turns a Minecraft block state into the nearest of ours.
import { clamp } from "../../kernel/clamp.ts";
import { AIR, FALLING_WATER, FARTHEST_FLOW, PAINT, TORCH, WATER } from "../../kernel/constants.ts";
import { parseBlockName, parseColour } from "../../world/block_names.ts";
import { type Block, materialOf, stateOf, takesShapes } from "../../world/blocks.ts";
import { nearestTo } from "../colours.ts";
import { isThin, lookOf } from "./minecraft_looks.ts";

/** In the order of our turns: toward -z, +x, +z and -x. */
export const FACINGS = ["north", "east", "south", "west"];
/** The first of four turns each. */
export const UPSIDE_DOWN_STAIRS = 4;
export const UPRIGHT_SLAB = 2;
export const WALL_TORCH = 1;

const EMPTY = /^((cave_|void_)?air|structure_void|__reserved__)$/;
/** Every rule is tried on a name, so only this much of its end is looked at. */
const LONGEST_MATCHED = 64;
/** Snow lies in eighths of a block. */
const SNOW_LAYERS = { slab: 3, cube: 7 };

/** Paint takes no shapes, so coloured stairs and slabs are made of one of these. */
const SHAPED_STAND_INS =
  "stone slate coal clay snow sand sandstone planks bricks log pine_log cactus"
    .split(" ").map((name) => materialOf(parseBlockName(name)));

type Properties = Partial<Record<string, string>>;
type Form = Pick<Block, "shape" | "turn">;

export function opposite(side: number): number {
  return (side + 2) % 4;
}

/** A state, or for a thin decoration that is left out, its name. */
export function fromMinecraft(text: string): number | string {
  const [id, list = ""] = text.toLowerCase().split(/[[\]]/);
  const properties: Properties = Object.fromEntries(list.split(",").map((it) => it.split("=")));
  const name = id.slice(id.indexOf(":") + 1).slice(-LONGEST_MATCHED);
  if (EMPTY.test(name)) return AIR;
  if (isThin(name) || name === "snow" && Number(properties.layers ?? 1) < SNOW_LAYERS.slab) {
    return id;
  }

  const look = lookOf(name);
  const form = shapeOf(name, properties);
  if (look.startsWith("#")) {
    const colour = parseColour(look);
    const material = form.shape ? nearestTo(colour, SHAPED_STAND_INS) : materialOf(PAINT);
    return stateOf({ material, colour, ...form });
  }
  const material = materialOf(parseBlockName(look));
  if (material.state === WATER) return waterAt(Number(properties.level) | 0);
  if (material.state === TORCH && name.endsWith("wall_torch")) {
    return stateOf({ material, turn: WALL_TORCH + opposite(facingOf(properties)) });
  }
  return stateOf({ material, ...takesShapes(material) && form });
}

function facingOf({ facing = "" }: Properties): number {
  return Math.max(0, FACINGS.indexOf(facing));
}

function waterAt(level: number): number {
  return level >= 8 ? FALLING_WATER : WATER + clamp(level, 0, FARTHEST_FLOW);
}

function shapeOf(name: string, properties: Properties): Form {
  const slab = (turn: number): Form => ({ shape: "slab", turn });
  const isTop = (properties.half ?? properties.type) === "top";
  const facing = facingOf(properties);
  switch (name.slice(name.lastIndexOf("_") + 1)) {
    case "stairs":
      return { shape: "stairs", turn: facing + (isTop ? UPSIDE_DOWN_STAIRS : 0) };
    case "slab":
      return properties.type === "double" ? {} : slab(Number(isTop));
    case "trapdoor":
      return slab(properties.open === "true" ? UPRIGHT_SLAB + opposite(facing) : Number(isTop));
    case "fence": {
      // A straight run is a thin wall. Corners and posts fill their cell, so that runs meet them.
      const [north, east, south, west] = FACINGS.map((side) => properties[side] === "true");
      const [isAlongX, isAlongZ] = [east || west, north || south];
      return isAlongX === isAlongZ ? {} : slab(UPRIGHT_SLAB + Number(isAlongZ));
    }
    case "snow":
      return Number(properties.layers) < SNOW_LAYERS.cube ? slab(0) : {};
    case "detector":
    case "stonecutter":
      return slab(0);
    default:
      return {};
  }
}
