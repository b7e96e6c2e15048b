// Joins by an invite link, finds ore, digs stairs down to it if it is buried, mines it and comes back.
//   deno run --allow-net examples/miner.ts 'http://127.0.0.1:8000/#key=…&world=home'
import { Bot, BotError, type Vec3 } from "../src/mod.ts";

const ORES = ["coal", "iron", "gold"];
const SEARCH_RADIUS = 16;
const MOST_STAIRS = 10;
const MOST_TRIES = 5;
const SIDES = [[1, 0], [-1, 0], [0, 1], [0, -1]];

const [link, name = "Miner"] = Deno.args;
if (!link) {
  console.error("Give an invite link, in quotes, and a name if you like.");
  Deno.exit(2);
}
// Kept, so that the bot gets its name back the next time.
const secret = localStorage.quarrySecret ??= crypto.randomUUID();
const bot = await Bot.join({ url: link, name, secret });
const [homeX, homeY, homeZ] = bot.position.map(Math.floor);
const home: Vec3 = [homeX, homeY, homeZ];

const digs = oresNearby().flatMap((ore) =>
  SIDES.map((side) => ({ ore, stairs: stairsTo(ore, side) }))
).filter(({ stairs }) => stairs.length > 0);
// Digging is much slower than walking.
digs.sort((a, b) => a.stairs.length - b.stairs.length);

let report = "There is no ore that I can get at";
for (const { ore, stairs } of digs.slice(0, MOST_TRIES)) {
  const found = `${bot.blockAt(ore)} at ${ore.join(", ")}`;
  if (!await succeeds(dig(stairs, ore))) continue;
  report = `Mined ${found}`;
  break;
}
console.log(report);
if (await succeeds(bot.walkTo(home))) console.log(`Back at ${home.join(", ")}`);
await bot.leave();

/** Nearest first. */
function oresNearby(): Vec3[] {
  const span = Array.from({ length: 2 * SEARCH_RADIUS + 1 }, (_, index) => index - SEARCH_RADIUS);
  return span.flatMap((dx) => span.flatMap((dy) => span.map((dz) => [dx, dy, dz])))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .map(([dx, dy, dz]): Vec3 => [homeX + dx, homeY + dy, homeZ + dz])
    .filter((at) => ORES.includes(bot.blockAt(at) ?? ""));
}

/** The cells for the feet, from open ground down to that side of the ore. None if it cannot be. */
function stairsTo([x, y, z]: Vec3, [dx, dz]: number[]): Vec3[] {
  const stairs: Vec3[] = [];
  for (let count = 1; count <= MOST_STAIRS; count++) {
    const step: Vec3 = [x + dx * count, y + count - 1, z + dz * count];
    if (!isSolid(above(step, -1))) break;
    stairs.unshift(step);
    if (bot.blockAt(step) === "air" && bot.blockAt(above(step, 1)) === "air") return stairs;
  }
  return [];
}

async function dig([top, ...steps]: Vec3[], ore: Vec3): Promise<void> {
  await bot.walkTo(top);
  for (const step of steps) {
    // Three blocks high, which leaves room to jump back up.
    for (const cell of [2, 1, 0].map((height) => above(step, height))) {
      if (isSolid(cell)) await bot.mine(cell);
    }
    await bot.walkTo(step);
  }
  await bot.mine(ore);
}

function above([x, y, z]: Vec3, height: number): Vec3 {
  return [x, y + height, z];
}

function isSolid(at: Vec3): boolean {
  return !["air", "water", undefined].includes(bot.blockAt(at));
}

/** A refusal, such as a goal that no path leads to, is a reason to try something else. */
async function succeeds(action: Promise<void>): Promise<boolean> {
  try {
    await action;
    return true;
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    console.log(error.message);
    return false;
  }
}
