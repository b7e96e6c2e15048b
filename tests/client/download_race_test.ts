// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { heard } from "../support/play.ts";
import { TestServer, until } from "../support/server.ts";

/** Stops the next chunk download, before the server has read the chunks or after. */
function holdDownload(moment) {
  const realFetch = fetch;
  const [reached, released] = [Promise.withResolvers(), Promise.withResolvers()];
  globalThis.fetch = async (url, options) => {
    if (!String(url).endsWith("/chunks")) return realFetch(url, options);
    globalThis.fetch = realFetch;
    const download = async () => (await realFetch(url, options)).bytes();
    const early = moment === "after" && await download();
    reached.resolve();
    await released.promise;
    return new Response(early || await download());
  };
  return { reached: reached.promise, release: released.resolve };
}

const large = (block) => ({ from: [0, 10, 0], to: [9, 19, 9], block });
const small = (block) => ({ from: [0, 10, 0], block });
const RACES = {
  "a small edit": [[small("iron")], ["iron", "stone"]],
  "a large edit": [[large("coal")], ["coal", "coal"]],
  "a small edit under a large one": [[small("iron"), large("coal")], ["coal", "coal"]],
  "a small edit over a large one": [[large("coal"), small("iron")], ["iron", "coal"]],
};

Deno.test("an edit that races a download is neither lost nor applied out of turn", async (test) => {
  await using server = await TestServer.start();

  for (const moment of ["before", "after"]) {
    for (const [name, [edits, expected]] of Object.entries(RACES)) {
      await test.step(`${name}, with the download held ${moment} its reading`, async () => {
        const world = await server.world();
        await using bot = await world.bot("Ann");
        const download = holdDownload(moment);
        await world.edit(large("stone"));
        await download.reached;
        for (const edit of edits) await world.edit(edit);
        // Chat follows the edits on the socket, so they have all been heard of.
        await bot.say("Ready");
        const reloads = heard(bot, "chunk");
        download.release();
        await until(() => reloads.length && bot.blockAt([9, 19, 9]) === expected[1]);
        await bot.say("Settled");
        assert.deepEqual([bot.blockAt([0, 10, 0]), bot.blockAt([9, 19, 9])], expected);
      });
    }
  }
});
