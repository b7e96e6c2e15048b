// What Minecraft's blocks look like here. A look is one of our materials, or a colour for paint.
// Names are matched by their words, so that blocks from mods and later versions find a look too.

type Looks = Record<string, string>;

/** As concrete and wool show them, then as terracotta does. */
export const DYES: Record<string, [bright: string, fired: string]> = {
  white: ["#e4e8e8", "#d1b2a1"],
  orange: ["#e86c0a", "#a15325"],
  magenta: ["#b23aa8", "#95586c"],
  light_blue: ["#2f9cd0", "#716c89"],
  yellow: ["#f4ba1e", "#ba8523"],
  lime: ["#66b018", "#677534"],
  pink: ["#e1799d", "#a14e4e"],
  gray: ["#3a3e42", "#392a23"],
  light_gray: ["#85857c", "#876a61"],
  cyan: ["#15808c", "#565b5b"],
  purple: ["#6e25a4", "#764656"],
  blue: ["#303396", "#4a3b5b"],
  brown: ["#694124", "#4d3323"],
  green: ["#4e6420", "#4c532a"],
  red: ["#972422", "#8f3d2e"],
  black: ["#101116", "#251610"],
};

const WOODS: Record<string, [planks: string, trunk: string]> = {
  dark_oak: ["#432b14", "pine_log"],
  pale_oak: ["#e4d9d7", "birch_log"],
  oak: ["planks", "log"],
  spruce: ["planks", "pine_log"],
  birch: ["planks", "birch_log"],
  jungle: ["planks", "log"],
  acacia: ["#a85a32", "log"],
  mangrove: ["#753630", "log"],
  cherry: ["#e2b2ac", "pine_log"],
  bamboo: ["planks", "#7f903a"],
  crimson: ["#653046", "#5c191d"],
  warped: ["#2b6863", "#3a3a4d"],
};

/** Matched against the whole name. */
const EXACT: Looks = {
  "water|bubble_column|kelp(_plant)?|(tall_)?seagrass": "water",
  "(short_|tall_)?grass|wheat|carrots|potatoes|beetroots|(firefly_|sweet_berry_)?bush":
    "tall_grass",
  "(large_)?fern|.*_sapling|mangrove_propagule|(attached_)?(melon|pumpkin)_stem": "fern",
  "(crimson|warped)_roots|nether_sprouts|.*_dripleaf(_stem)?|.*_crop": "fern",
  "poppy|(red|orange|pink)_tulip|rose_bush|peony|torchflower|wither_rose": "poppy",
  "oxeye_daisy|dandelion|azure_bluet|white_tulip|lily_of_the_valley|sunflower": "daisy",
  ".*_eyeblossom": "daisy",
  "cornflower|blue_orchid|allium|lilac|pitcher_plant": "cornflower",
  "dead_bush|.*_dry_grass": "dry_bush",
  "sugar_cane|bamboo": "reeds",
  "(red|brown)_mushroom|.*_fungus|nether_wart": "mushroom",
  "(.*_)?(torch|campfire|fire)|end_rod|(soul_|.*copper_)?lantern": "torch",
  "snow(_block)?|powder_snow": "snow",
  "mud": "#3c393c",
  "terracotta": "#985e43",
};

/** Matched against words anywhere in the name. The first that fits wins. */
const BY_WORDS: Looks = {
  "glass|bars|beacon": "glass",
  "glowstone|lantern|lamp|shroomlight|froglight|bulb|lava": "lamp",
  "birch_leaves": "birch_leaves",
  "spruce_leaves": "pine_leaves",
  "cherry_leaves": "#e5adc2",
  "leaves|azalea|mangrove_roots": "leaves",
  "coal": "coal",
  "iron_ore|raw_iron|copper_ore": "iron",
  "gold": "gold",
  "deepslate|basalt|bedrock": "slate",
  "ore": "stone",
  "grass|moss": "grass",
  "dirt|podzol|farmland|mycelium": "dirt",
  "red_sand(stone)?": "#b86420",
  "soul_sand|soul_soil": "#4e3c30",
  "sandstone": "sandstone",
  "sand": "sand",
  "gravel": "gravel",
  "clay": "clay",
  "ice": "ice",
  "cactus": "cactus",
  "blackstone": "#302a30",
  "red_nether_bricks?": "#460709",
  "nether_bricks?": "#2c161a",
  "netherrack|crimson_nylium": "#6a2626",
  "nether_wart": "#730303",
  "warped_wart|warped_nylium": "#177879",
  "netherite|anvil|cauldron|hopper|spawner|vault": "#444145",
  "ancient_debris": "#5f4139",
  "obsidian|respawn_anchor|ender_chest|dragon_egg|enchanting": "#191026",
  "end_stone|end_portal_frame": "#dbde9e",
  "purpur|shulker|chorus": "#a97da9",
  "dark_prismarine": "#335b4b",
  "prismarine": "#63a498",
  "quartz|calcite": "#ebe5de",
  "diorite": "#c0c0c1",
  "granite": "#976956",
  "dripstone": "#866b5c",
  "tuff": "#6c6d66",
  "mud": "#8b694e",
  "oxidized": "#52a284",
  "weathered": "#6c996e",
  "exposed": "#a17d67",
  "copper": "#c06b4f",
  "iron": "#dcdcdc",
  "diamond": "#62ede4",
  "emerald": "#2acb57",
  "lapis": "#1e438c",
  "redstone|tnt|red_mushroom": "#bb2218",
  "amethyst": "#8561bf",
  "magma": "#8e3f1f",
  "pumpkin|resin": "#c67618",
  "melon": "#6f911e",
  "hay": "#b8981e",
  "sponge": "#c3c04a",
  "honey|honeycomb|bell|bee_nest": "#eea72a",
  "slime": "#6fc05b",
  "kelp": "#323a27",
  "sculk": "#0d1e24",
  "bone|mushroom_stem|target|cake|egg": "#dcd7c0",
  "brown_mushroom|pot": "#956f51",
  "dead_\\w+_coral": "#827b77",
  "tube_coral": "#3157ce",
  "brain_coral": "#cf5b9f",
  "bubble_coral": "#a51aa2",
  "fire_coral": "#a3232f",
  "horn_coral": "#d8c742",
  "planks|bookshelf|chest|barrel|table|lectern|loom|composter|jukebox|note|beehive": "planks",
  "scaffolding": "planks",
  "log|wood": "log",
  "(cobble)?stone|andesite": "stone",
  "bricks?": "bricks",
};

/** Too thin for any shape of ours. Doors are among them: a block in their place would seal a house. */
const THIN = new RegExp(
  `^(.*_)?(${
    [
      "door|fence_gate|carpet|sign|banner|button|pressure_plate|rail|lever|ladder|chain|cobweb",
      "vines?(_plant)?|lichen|vein|clump|hanging_(roots|moss)|lily_pad|petals|wildflowers|litter|blossom",
      "tripwire(_hook)?|redstone_wire|repeater|comparator|candle|head|skull|flower_pot",
      "coral(_fan|_wall_fan)?|bud|cluster|pickle|pointed_dripstone|lightning_rod|frogspawn|cocoa",
      "brewing_stand|portal|gateway|cactus_flower",
    ].join("|")
  })$|^potted_|^(barrier|light|moving_piston)$`,
);

function rules(looks: Looks, around: (pattern: string) => string): [RegExp, string][] {
  return Object.entries(looks).map(([pattern, look]) => [new RegExp(around(pattern)), look]);
}

const DYED = "wool|concrete(_powder)?|shulker_box|bed|glazed_terracotta";
const PLANKED = "planks|stairs|slab|trapdoor|fence|shelf|mosaic.*";
const RULES = [
  ...rules(EXACT, (pattern) => `^(${pattern})$`),
  ...Object.entries(DYES).flatMap(([dye, [bright, fired]]) =>
    rules({ [DYED]: bright, terracotta: fired }, (kinds) => `^${dye}_(${kinds})$`)
  ),
  ...Object.entries(WOODS).flatMap(([wood, [planks, trunk]]) =>
    rules({
      [`${wood}_(log|wood|stem|hyphae|block)`]: trunk,
      [`stripped_${wood}_.*|(petrified_)?${wood}_(${PLANKED})`]: planks,
    }, (pattern) => `^(${pattern})$`)
  ),
  ...rules(BY_WORDS, (pattern) => `(^|_)(${pattern})(_|$)`),
  ...Object.entries(DYES).flatMap(([dye, [bright]]) => rules({ [dye]: bright }, (it) => `^${it}_`)),
];

export function isThin(name: string): boolean {
  return THIN.test(name);
}

/** `name` has no namespace. A block nobody knows is stone. */
export function lookOf(name: string): string {
  return RULES.find(([pattern]) => pattern.test(name))?.[1] ?? "stone";
}
