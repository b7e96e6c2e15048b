// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { countPixels, launchBrowser } from "../support/browser.ts";
import { TestServer, until } from "../support/server.ts";

const MIDDLE = [0, 2, -4];
const ASIDE = [-2, 2, -4];
/** Where the block aside is on the screen. */
const POINT = [110, 152];
const isMagenta = (red, green, blue) => Math.min(red, blue) > green + 40;

Deno.test("playing with a free pointer", async (t) => {
  await using server = await TestServer.start();
  await using browser = await launchBrowser();
  // So slow that no block breaks, however long a frame takes.
  const world = await server.world({ options: { mineSpeed: 0.02 } });
  await world.edit({ from: ASIDE, block: "paint[color=ff00ff]" }, { from: MIDDLE, block: "stone" });
  const tab = await browser.play(server.url, world.name, "Ada", {
    view: 24,
    viewport: { width: 400, height: 300 },
    settings: { showsHelp: false, farView: false },
  });
  const { page } = tab;
  const ring = page.getByRole("progressbar");
  const progress = async () => Number(await ring.getAttribute("aria-valuenow"));
  const area = async () => countPixels(await tab.pixels(), isMagenta);
  const plain = await area();

  await t.step(
    "the link sets the view's radius, and each mark is made once, in order",
    async () => {
      await tab.debugShows(/\nview 24 /);
      await page.keyboard.press("F3");
      const marks = await page.evaluate(() =>
        performance.getEntriesByType("mark").map(({ name }) => name)
      );
      assert.deepEqual(marks, ["playable", "view-complete"]);
    },
  );

  await t.step("one key frees the pointer, and the block under it swells", async () => {
    await tab.lock();
    await page.keyboard.press("c");
    await until(async () => !await tab.isLocked());
    for (const name of ["Mine", "Place"]) await tab.button(name).waitFor();
    await page.mouse.move(...POINT);
    await until(async () => await area() > plain * 2);
  });

  await t.step("the ring fills at the pointer, and empties on release", async () => {
    await page.mouse.down();
    await until(async () => await progress() > 0);
    const { x, y, width, height } = await ring.boundingBox();
    assert.deepEqual([x + width / 2, y + height / 2].map(Math.round), POINT);
    await page.mouse.up();
    await until(async () => await progress() === 0);
  });

  await t.step("the buttons act at the middle of the view", async () => {
    await page.keyboard.press("2");
    await tab.button("Place").click();
    await until(async () => await world.block([0, 2, -3]) === "dirt");
  });

  await t.step("the same key locks the pointer again, and the swell goes", async () => {
    await page.mouse.move(...POINT);
    await until(async () => await area() > plain * 2);
    await page.keyboard.press("c");
    await until(async () => await tab.isLocked() && await area() < plain * 1.1);
  });

  await t.step("a setting draws flat colours in place of textures", async () => {
    const shades = async () => {
      const seen = new Set();
      countPixels(await tab.pixels(), (red, green, blue) => {
        return green > red + 30 && green > blue + 30 && Boolean(seen.add(Math.round(green / red)));
      });
      return seen;
    };
    // Grass's base colour has three times as much green as red, and its texture less than twice.
    assert.ok(!(await shades()).has(3));
    await page.keyboard.press("Escape");
    await tab.button("Settings").press("Enter");
    await page.getByLabel("Flat colours").press("Space");
    await until(async () => (await shades()).has(3));
  });
});
