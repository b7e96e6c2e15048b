import { randomInt } from "node:crypto";
import { crc32 } from "node:zlib";
import * as v from "valibot";
import { MODES } from "../game/rules.ts";
import { CLASSIC_DEFAULTS, GENERATOR_NAMES } from "../kernel/generators.ts";
import { PUBLIC_ROLES } from "../protocol/roles.ts";
import type { WorldInfo } from "../protocol/server_messages.ts";
import { choice, integerBetween, numberBetween, WorldNameSchema } from "../protocol/values.ts";

const MAX_SEED_LENGTH = 256;
const Height = integerBetween(-1_000_000, 1_000_000);

export const Switch = v.boolean("must be true or false");

const MineSpeed = numberBetween(0.01, 10_000);

const OptionsSchema = v.strictObject({
  baseHeight: v.optional(Height, CLASSIC_DEFAULTS.baseHeight),
  amplitude: v.optional(numberBetween(0, 1024), CLASSIC_DEFAULTS.amplitude),
  noiseScale: v.optional(numberBetween(0, 1), CLASSIC_DEFAULTS.noiseScale),
  dirtDepth: v.optional(integerBetween(1, 1024), CLASSIC_DEFAULTS.dirtDepth),
  waterLevel: v.optional(Height, CLASSIC_DEFAULTS.waterLevel),
  ironChance: v.optional(numberBetween(0, 1), CLASSIC_DEFAULTS.ironChance),
  coalChance: v.optional(numberBetween(0, 1), CLASSIC_DEFAULTS.coalChance),
  mineSpeed: v.optional(MineSpeed, 1),
  creatures: v.optional(Switch),
  dayCycle: v.optional(Switch),
  dayLength: v.optional(numberBetween(10, 86_400), 1200),
});

const PublicSchema = v.nullable(choice(PUBLIC_ROLES));

export const WorldChangeSchema = v.partial(
  v.strictObject({ mode: choice(MODES), mineSpeed: MineSpeed, chat: Switch, public: PublicSchema }),
);

export const NewWorldSchema = v.strictObject({
  name: WorldNameSchema,
  generator: v.optional(choice(GENERATOR_NAMES), "landscape"),
  seed: v.optional(v.union(
    [v.number(), v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH))],
    `must be a number, or text of up to ${MAX_SEED_LENGTH} characters`,
  )),
  mode: v.optional(choice(MODES), "survival"),
  options: v.optional(OptionsSchema, {}),
  public: v.optional(PublicSchema, null),
  chat: v.optional(Switch, true),
});

export function worldInfoFrom(settings: v.InferOutput<typeof NewWorldSchema>): WorldInfo {
  const { generator, options } = settings;
  const {
    creatures = generator === "landscape",
    dayCycle = generator === "landscape" || generator === "classic",
  } = options;
  return {
    ...settings,
    seed: seedFrom(settings.seed),
    options: { ...options, creatures, dayCycle },
  };
}

/** A 32-bit whole number is its own seed, typed as text or not. Anything else is hashed. */
function seedFrom(given: number | string = ""): number {
  const text = String(given).normalize("NFKC").trim();
  if (text === "") return randomInt(2 ** 31);
  const number = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
  return number >= -(2 ** 31) && number < 2 ** 32 ? number : crc32(text);
}
