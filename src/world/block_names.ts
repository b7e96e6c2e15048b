// Blocks as people and saves write them: `stone`, `stone[shape=slab,turn=2]`, `paint[color=ff8800]`.
import { LAST_WATER, PAINT, WATER } from "../kernel/constants.ts";
import { type Shape, SHAPE_FORMS } from "../kernel/forms.ts";
import { type Block, blockOf, stateOf, takesShapes, turnCount } from "./blocks.ts";
import { type Material, MATERIALS, type Rgb } from "./materials.ts";

const BY_NAME = new Map(MATERIALS.map((material) => [material.name, material]));
const SHAPES = Object.keys(SHAPE_FORMS);

export function blockName(state: number): string {
  const block = blockOf(state);
  if (!block) throw new Error(`No block has the state ${state}`);
  const { material, shape, turn, other, colour, flow } = block;
  const properties = Object.entries({
    shape,
    turn,
    other: other?.name,
    color: colour && hexOf(colour),
    flow,
  })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${value}`);
  return properties.length > 0 ? `${material.name}[${properties}]` : material.name;
}

export function hexOf(colour: Rgb): string {
  return colour.map((value) => value.toString(16).padStart(2, "0")).join("");
}

/** Throws a RangeError that says what is wrong, in words that follow the name. */
export function parseBlockName(name: string): number {
  const [, materialName, list = ""] =
    name.toLowerCase().match(/^([^[\]]*)(?:\[([^[\]]*)\]\s*)?$/) ??
      refuse("must be a material, or a material and [property=value,…]");
  const given = new Map<string, string>();
  for (const property of list.split(",").filter((text) => text.trim())) {
    const [, key, value] = property.match(/^\s*(\w+)\s*=\s*(\S+)\s*$/) ??
      refuse("must give each property as name=value");
    if (given.has(key)) refuse(`gives ${key} twice`);
    given.set(key, value);
  }
  const take = (key: string) => {
    const value = given.get(key);
    given.delete(key);
    return value;
  };

  const material = materialNamed(materialName);
  const block: Block = { material, shape: shapeFrom(take("shape"), material) };
  if (block.shape === "split") block.other = otherFrom(take("other"));
  if (material.state === PAINT) {
    block.colour = parseColour(take("color") ?? take("colour") ?? "ffffff");
  }
  if (material.state === WATER) {
    block.flow = wholeNumber("flow", take("flow"), LAST_WATER - WATER);
  }
  block.turn = wholeNumber("turn", take("turn"), turnCount(block) - 1);
  for (const key of given.keys()) {
    refuse(`has the property ${key}, which this ${material.name} block does not take`);
  }
  return stateOf(block);
}

export function parseColour(text: string): Rgb {
  const digits = text.match(/^#?([0-9a-f]{3}|[0-9a-f]{6})$/i)?.[1] ??
    refuse("must have a color of six hex digits, like ff8800");
  const value = parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
  return [value >> 16, value >> 8 & 255, value & 255];
}

function refuse(reason: string): never {
  throw new RangeError(reason);
}

function materialNamed(name: string): Material {
  return BY_NAME.get(name.trim()) ??
    refuse(
      `names ${JSON.stringify(name.trim().slice(0, 20))}, which is not a block; there are ${
        [...BY_NAME.keys()].join(", ")
      }`,
    );
}

function shapeFrom(name: string | undefined, material: Material): Shape | undefined {
  if (name === undefined || name === "cube") return;
  if (!SHAPES.includes(name)) refuse(`must have a shape of ${SHAPES.join(", ")} or cube`);
  if (!takesShapes(material)) refuse(`gives a shape to ${material.name}, which has only one`);
  return name as Shape;
}

function otherFrom(name: string | undefined): Material {
  const other = materialNamed(name ?? refuse("is a split, which needs other=MATERIAL"));
  return takesShapes(other) ? other : refuse(`is a split, and ${other.name} cannot be half of one`);
}

function wholeNumber(key: string, text = "0", most: number): number {
  return /^\d+$/.test(text) && Number(text) <= most
    ? Number(text)
    : refuse(`must have a ${key} from 0 to ${most}`);
}
