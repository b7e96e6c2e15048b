// @ts-nocheck: tests are not typed
import { isDeepStrictEqual } from "node:util";
import { until } from "./server.ts";

export const UP = [0, 1, 0];

/** A bot standing at `position`, with that hotbar if one is given. */
export async function botAt(world, name, position, { hotbar, ...options } = {}) {
  const bot = await world.bot(name, options);
  await world.patch(name, { position, hotbar });
  await until(() => isDeepStrictEqual(bot.position, position) && bot.blockAt(position));
  return bot;
}

export function countOf(stacks, item) {
  return stacks.reduce((sum, stack) => sum + (stack?.item === item ? stack.count : 0), 0);
}

/** A list that gains each such event of the bot's from now on. */
export function heard(bot, event) {
  const events = [];
  bot.on(event, (details) => events.push(details));
  return events;
}

/** For `catch`: a refusal or a lost connection is part of play, and anything else is a fault. */
export function ignoreRefusal(error) {
  if (error.name !== "BotError") throw error;
}
