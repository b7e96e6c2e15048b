// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { bundleProgram, LIB } from "../../src/build/program.ts";
import { launchBrowser } from "../support/browser.ts";
import { temporaryFolder } from "../support/folders.ts";
import { output } from "../support/programs.ts";
import { TestServer } from "../support/server.ts";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Builds the page again in an installed copy, with another title. */
async function upgrade(folder) {
  Deno.mkdirSync(`${folder}/web`);
  for (const { name } of Deno.readDirSync(inProject("web"))) {
    if (name !== "index.html") Deno.symlinkSync(inProject(`web/${name}`), `${folder}/web/${name}`);
  }
  const html = Deno.readTextFileSync(inProject("web/index.html"));
  Deno.writeTextFileSync(`${folder}/web/index.html`, html.replace("<title>", "<title>New "));
  const build = ["run", "-A", "--config", inProject("deno.json"), inProject("src/build/page.ts")];
  await output([Deno.execPath(), ...build], { cwd: folder });
}

Deno.test("a page left open over an upgrade is told to reload, and then gets only new files", async () => {
  using folder = temporaryFolder();
  await bundleProgram(folder.path);
  const command = [Deno.execPath(), "run", "-A", `${folder.path}/${LIB}/main.js`, "serve"];
  await using server = await TestServer.start({ command });
  await using browser = await launchBrowser();
  const world = await server.world();
  const tab = await browser.play(server.url, world.name, "Ada", { view: 16 });
  const builds = () =>
    tab.page.evaluate(() => [
      ...new Set(
        performance.getEntriesByType("resource").filter(({ name }) => !name.includes("/api/"))
          .map(({ name }) => name.replace(/[^/]*$/, "")),
      ),
    ]);
  const before = await builds();

  await upgrade(folder.path);
  await server.stop();
  await server.start({ command });
  await tab.page.getByText("Reload this page").waitFor();
  await tab.page.reload();
  await tab.marked("playable");
  const after = await builds();
  assert.deepEqual([before.length, after.length], [1, 1], `${before} ${after}`);
  assert.notEqual(after[0], before[0]);
});
