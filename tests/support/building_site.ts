// @ts-nocheck: tests are not typed
import { boxBetween } from "../../src/world/coordinates.ts";
import { botAt, countOf, ignoreRefusal, UP } from "./play.ts";
import { sleep } from "./server.ts";

/** The layer that builders work in. Four chunks meet at its middle. */
export const SITE = boxBetween([-3, 1, -3], [2, 1, 2]);
export const IRON_EACH = 20;
const STATIONS = [[-3.5, 2, 0], [3.5, 2, 0], [0, 2, -3.5], [0, 2, 3.5]];

/** Four bots with iron, on pedestals around the site of a flat world. */
export function hireBuilders(world, optionsFor = () => ({})) {
  const hotbar = [{ item: "iron", count: IRON_EACH }];
  return Promise.all(STATIONS.map(async (position, index) => {
    await world.edit({ from: position.map(Math.floor).with(1, 1), block: "stone" });
    return botAt(world, `Builder ${index}`, position, { hotbar, ...optionsFor(index) });
  }));
}

/** Places iron in an empty cell of the layer, or mines a full one. Gives the block if confirmed. */
export async function toggle(bot, [x, y, z]) {
  const isFull = bot.blockAt([x, y, z]) === "iron";
  try {
    await (isFull ? bot.mine([x, y, z]) : bot.place([x, y - 1, z], UP));
    return isFull ? "air" : "iron";
  } catch (error) {
    ignoreRefusal(error);
    await sleep(5);
  }
}

/** All the iron that the server has on the site and in the builders' hands. */
export async function ironInAll(world, builders) {
  const players = await Promise.all(builders.map(({ name }) => world.patch(name, {})));
  const placed = (await world.blocks(SITE.min, SITE.max)).filter((block) => block === "iron");
  return placed.length + countOf(players.flatMap(({ hotbar }) => hotbar), "iron");
}
