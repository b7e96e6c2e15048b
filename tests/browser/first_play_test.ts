// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { launchBrowser } from "../support/browser.ts";
import { OWNER_KEY, TestServer, until } from "../support/server.ts";

Deno.test("a first game, with real mouse and keys", async (t) => {
  await using server = await TestServer.start();
  await using browser = await launchBrowser();
  const world = await server.world({ options: { mineSpeed: 3 } });
  // The last block of one chunk, with the player in the next.
  await world.edit({ from: [0, 2, -33], block: "coal" }, {
    from: [-2, 1, -34],
    to: [2, 3, -34],
    block: "stone",
  });
  const tab = await browser.play(server.url, world.name, "Ada");
  const { page } = tab;
  const position = async () => (await world.player("Ada")).position;
  const selected = () =>
    tab.slots.evaluateAll((slots) => slots.findIndex((slot) => slot.ariaPressed === "true"));

  await t.step("the page is playable, and the key has left the address bar", async () => {
    await tab.marked("playable");
    assert.ok(!page.url().includes(OWNER_KEY));
    assert.deepEqual(await tab.hotbar(), ["Wooden pickaxe", "Dirt ×32", ...Array(7).fill("Empty")]);
  });

  await t.step("slots are chosen by click, number and wheel", async () => {
    await tab.slots.nth(5).click();
    await until(async () => await selected() === 5);
    await page.keyboard.press("9");
    await until(async () => await selected() === 8);
    await tab.lock();
    await page.mouse.wheel(0, 100);
    await until(async () => await selected() === 0);
    assert.equal(await tab.button("Mine").count(), 0);
  });

  await t.step("walks up to a block on a chunk border, mines it and gains it", async () => {
    await page.keyboard.down("Shift");
    await tab.hold("w", async () => (await position())[2] < -31.6);
    await page.keyboard.up("Shift");
    const ring = page.getByRole("progressbar");
    await page.mouse.down();
    await until(async () => Number(await ring.getAttribute("aria-valuenow")) > 0);
    await until(async () => await world.block([0, 2, -33]) === "air");
    await page.mouse.up();
    await until(async () =>
      (await tab.hotbar())[2] === "Coal" && await ring.getAttribute("aria-valuenow") === "0"
    );
  });

  await t.step("places it, and finds it there after a restart", async () => {
    await world.edit({ from: [0, 2, -34], block: "stone" }, { from: [0, 2, -33], block: "air" });
    await page.keyboard.press("3");
    await tab.hold("s", async () => (await position())[2] > -31);
    // Inputs from the walk may still be on their way.
    await until(async () => {
      await world.patch("Ada", { position: [0.5, 1, -30] });
      await tab.frames(10);
      return (await position())[2] === -30;
    });
    await tab.showsPosition([0, 1, -30]);
    await page.mouse.click(...tab.mouse, { button: "right" });
    await until(async () => await world.block([0, 2, -33]) === "coal");

    await server.restart();
    await page.reload();
    await tab.marked("view-complete");
    await tab.debugShows(/ray coal at 0, 2, -33/);
    assert.equal((await tab.hotbar())[2], "Empty");
  });

  await t.step("digs ten blocks straight down without falling through", async () => {
    await world.patch("Ada", {
      position: [5.5, 1, 5.5],
      hotbar: [{ item: "iron_pickaxe", count: 1 }],
    });
    await tab.showsPosition([5, 1, 5]);
    await page.keyboard.press("1");
    await tab.lock();
    await tab.turn(0, 0.55);
    await tab.hold(
      "ArrowDown",
      () => tab.debugText().then((text) => /at 5, 0, 5 .* 1\.62/.test(text)),
    );
    await tab.hold("left", async () => await world.block([5, -9, 5]) === "air");
    const shaft = await until(async () => {
      const [blocks, [, feet]] = [await world.blocks([5, -20, 5], [5, 0, 5]), await position()];
      return feet === blocks.indexOf("air") - 20 && blocks;
    });
    assert.deepEqual(shaft.slice(-10), Array(10).fill("air"));
    assert.deepEqual(await world.blocks([4, -9, 4], [4, -9, 6]), Array(3).fill("stone"));
  });
});
