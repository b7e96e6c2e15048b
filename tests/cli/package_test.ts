// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import project from "../../deno.json" with { type: "json" };
import { temporaryFolder } from "../support/folders.ts";
import { hasPostgres, TestPostgres } from "../support/postgres.ts";
import { isInstalled, output } from "../support/programs.ts";
import { OWNER_KEY, TestServer, until } from "../support/server.ts";

const ROOT = new URL("../../", import.meta.url);
const ALLOWED = " --allow-net --allow-read --allow-write --allow-env --allow-sys";
const isLinux = Deno.build.os === "linux";

/** Serves from an installed command, using each of its workers, and stops it with a signal. */
async function assertServes(quarry, folder, use = () => {}) {
  // With an empty cache, anything that the package lacked would have to be fetched.
  const env = { QUARRY_OWNER_KEY: OWNER_KEY, DENO_DIR: `${folder}/empty-cache` };
  const options = { cwd: folder, env };
  assert.equal(await output([quarry, "--version"], options), project.version);
  const help = await output([quarry, "--help"], options);
  for (const name of ["serve", "worlds", "invite", "import", "export", "backup", "restore"]) {
    assert.match(help, new RegExp(`\n  ${name} `));
  }

  await using server = await TestServer.start({ command: [quarry, "serve"], ...options });
  const processes = await output(["ps", "-eww", "-o", "args"]);
  const deno = processes.split("\n").find((line) =>
    /deno run/.test(line) && line.includes(server.data)
  );
  assert.deepEqual(deno.match(/ (-A|--allow-\w+)/g).join(""), ALLOWED);

  const world = await server.world();
  await world.edit({ from: [0, 5, 0], block: "stone" });
  assert.deepEqual(await world.blocks([0, 4, 0], [0, 5, 0]), ["air", "stone"]);
  const remote = ["--url", server.url, "--world", world.name];
  await output(
    [quarry, "export", "stone.glb", "--from", "0,5,0", "--to", "0,5,0", ...remote],
    options,
  );
  assert.match(Deno.readTextFileSync(`${folder}/stone.glb`), /^glTF/);
  const page = await (await fetch(server.url)).text();
  const script = await fetch(server.url + page.match(/src="(.*?)"/)[1], { method: "HEAD" });
  assert.match(script.headers.get("Content-Type"), /javascript/);
  await use(server, world);
  assert.equal((await server.stop("SIGTERM")).code, 0);
  assert.match(server.run.output, /Stopped/);

  await server.start({ command: [quarry, "serve"], ...options });
  await server.stop("SIGKILL");
  await until(() => server.fetch("GET", "healthz").then(({ body }) => body.cancel(), () => true));

  if (!hasPostgres) return;
  await using postgres = await TestPostgres.start();
  const args = ["--database", await postgres.database()];
  await server.start({ command: [quarry, "serve"], args, ...options });
  await (await server.world()).edit({ from: [0, 5, 0], block: "stone" });
  await server.stop();
}

Deno.test("the tarball installs into an empty folder, serves, and exports Bot with its types", {
  ignore: !isLinux || !isInstalled("npm", "Node.js"),
}, async () => {
  using folder = temporaryFolder();
  const cwd = folder.path;
  await output([Deno.execPath(), "task", "pack"], { cwd: ROOT });
  const tarball = fileURLToPath(new URL(`dist/quarry-${project.version}.tgz`, ROOT));
  const quiet = ["--prefer-offline", "--no-audit", "--no-fund"];
  await output(["npm", "install", "--prefix", cwd, ...quiet, tarball], { cwd });

  await assertServes(`${cwd}/node_modules/.bin/quarry`, cwd, async (server, world) => {
    const joining = { url: server.url, key: OWNER_KEY, world: world.name, name: "Ann" };
    Deno.writeTextFileSync(
      `${cwd}/bot.ts`,
      `import { Bot } from "quarry";
       const bot = await Bot.join(${JSON.stringify(joining)});
       // @ts-expect-error: it would pass if the types were missing.
       const name: number = bot.blockAt([0, 5, 0]);
       console.log(name);
       await bot.leave();`,
    );
    const run = [Deno.execPath(), "run", "-q", "--check", "--allow-net", "bot.ts"];
    assert.equal(await output(run, { cwd }), "stone");
  });
});

Deno.test("a clone installs a command that outlives it", {
  ignore: !isLinux || !isInstalled("git", "git") || !existsSync(new URL(".git", ROOT)),
}, async () => {
  using folder = temporaryFolder();
  const [clone, root] = [`${folder.path}/clone`, `${folder.path}/it's a root`];
  await output(["git", "clone", "--depth", "1", ROOT.href, clone]);
  const options = { cwd: clone, env: { DENO_INSTALL_ROOT: root } };
  assert.match(await output([Deno.execPath(), "task", "install"], options), /Add .* to your PATH/);
  Deno.removeSync(clone, { recursive: true });
  await assertServes(`${root}/bin/quarry`, folder.path);
});
