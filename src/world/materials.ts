import * as State from "../kernel/constants.ts";

export type Rgb = readonly [red: number, green: number, blue: number];
export type ToolKind = "pickaxe" | "shovel" | "axe";

/** How a material is mined, and how it sounds. */
export interface Substance {
  sound: "soil" | "sand" | "rock" | "wood" | "leaf" | "glass";
  secondsByHand: number;
  /** The kind of tool that helps, and the time that a wooden one takes. */
  tool?: { kind: ToolKind; seconds: number };
}

export interface Material {
  name: string;
  /** Its plain state, whose range decides how it is drawn and met; see assembly/shared.ts. */
  state: number;
  colour: Rgb;
  /** Both are absent for what cannot be mined or held. */
  itemId?: number;
  substance?: Substance;
}

const SOIL: Substance = { sound: "soil", secondsByHand: 3, tool: { kind: "shovel", seconds: 1.2 } };
const GRAINS: Substance = { ...SOIL, sound: "sand" };
const WOOD: Substance = { sound: "wood", secondsByHand: 4, tool: { kind: "axe", seconds: 1.6 } };
const FOLIAGE: Substance = { sound: "leaf", secondsByHand: 0.5 };
const SPRIG: Substance = { sound: "leaf", secondsByHand: 0.15 };
const BRITTLE: Substance = { sound: "glass", secondsByHand: 1 };
const rock = (seconds: number): Substance => ({
  sound: "rock",
  secondsByHand: 10,
  tool: { kind: "pickaxe", seconds },
});

const TABLE: [name: string, state: number, colour: Rgb, itemId?: number, substance?: Substance][] =
  [
    ["air", State.AIR, [0, 0, 0]],
    ["water", State.WATER, [50, 100, 210]],
    ["dirt", State.DIRT, [115, 77, 38], 100, SOIL],
    ["grass", State.GRASS, [64, 192, 64], 101, SOIL],
    ["stone", State.STONE, [140, 140, 148], 102, rock(4)],
    ["coal", State.COAL, [40, 40, 40], 103, rock(6)],
    ["iron", State.IRON, [190, 165, 140], 104, rock(8)],
    ["gold", State.GOLD, [240, 195, 60], 105, rock(8)],
    ["slate", State.SLATE, [84, 88, 102], 106, rock(5)],
    ["sand", State.SAND, [226, 208, 150], 107, GRAINS],
    ["sandstone", State.SANDSTONE, [208, 170, 112], 108, rock(3)],
    ["gravel", State.GRAVEL, [132, 124, 118], 109, GRAINS],
    ["clay", State.CLAY, [160, 166, 180], 110, SOIL],
    ["snow", State.SNOW, [240, 245, 252], 111, GRAINS],
    ["ice", State.ICE, [164, 204, 244], 112, BRITTLE],
    ["log", State.LOG, [104, 76, 46], 113, WOOD],
    ["birch_log", State.BIRCH_LOG, [222, 220, 208], 114, WOOD],
    ["pine_log", State.PINE_LOG, [78, 54, 36], 115, WOOD],
    ["leaves", State.LEAVES, [56, 142, 52], 116, FOLIAGE],
    ["birch_leaves", State.BIRCH_LEAVES, [128, 172, 62], 117, FOLIAGE],
    ["pine_leaves", State.PINE_LEAVES, [38, 100, 68], 118, FOLIAGE],
    ["cactus", State.CACTUS, [70, 140, 66], 119, FOLIAGE],
    ["planks", State.PLANKS, [190, 148, 92], 120, WOOD],
    ["bricks", State.BRICKS, [168, 82, 62], 121, rock(4)],
    ["glass", State.GLASS, [208, 234, 244], 122, BRITTLE],
    ["lamp", State.LAMP, [255, 218, 140], 123, BRITTLE],
    ["torch", State.TORCH, [255, 190, 80], 124, { ...SPRIG, sound: "wood" }],
    ["paint", State.PAINT, [255, 255, 255], 125, rock(2)],
    ["tall_grass", State.TALL_GRASS, [84, 178, 64], 126, SPRIG],
    ["fern", State.FERN, [58, 138, 70], 127, SPRIG],
    ["poppy", State.POPPY, [222, 52, 48], 128, SPRIG],
    ["daisy", State.DAISY, [248, 246, 236], 129, SPRIG],
    ["cornflower", State.CORNFLOWER, [88, 122, 232], 130, SPRIG],
    ["dry_bush", State.DRY_BUSH, [146, 108, 58], 131, SPRIG],
    ["reeds", State.REEDS, [132, 174, 84], 132, SPRIG],
    ["mushroom", State.MUSHROOM, [196, 66, 52], 133, SPRIG],
  ];

export const MATERIALS: readonly Material[] = TABLE.map((
  [name, state, colour, itemId, substance],
) => ({
  name,
  state,
  colour,
  itemId,
  substance,
}));
