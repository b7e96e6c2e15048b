// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { heard, UP } from "../support/play.ts";
import { subPathProxy } from "../support/proxies.ts";
import { TestServer, until } from "../support/server.ts";

Deno.test("access", async (test) => {
  await using server = await TestServer.start();
  const [world, elsewhere] = [await server.world(), await server.world()];
  const keys = {};
  for (const role of ["visitor", "player", "moderator"]) {
    keys[role] = (await world.invite(role)).key;
  }
  const statusOf = async (...request) => (await server.call(...request)).status;
  const W = world.path;

  await test.step("each role may do what it is meant to, and no more", async () => {
    for (const [role, key] of Object.entries(keys)) await world.bot(role, { key });
    const cases = [
      ["GET", `${W}/blocks?from=0,0,0&to=0,0,0`, undefined, [200, 200, 200]],
      ["POST", `${W}/edits`, { edits: [] }, [403, 403, 200]],
      ["POST", `${W}/invites`, { role: "player" }, [403, 403, 200]],
      ["POST", `${W}/invites`, { role: "moderator" }, [403, 403, 403]],
      ["PATCH", `${W}/players/player`, {}, [403, 403, 200]],
      ["PATCH", `${W}/players/moderator`, {}, [403, 403, 403]],
      ["PATCH", W, { public: "player" }, [403, 403, 403]],
      ["POST", "api/worlds", { name: "mine" }, [403, 403, 403]],
      ["GET", "metrics", undefined, [403, 403, 403]],
      ["GET", elsewhere.path, undefined, [403, 403, 403]],
      ["GET", "api/worlds/absent", undefined, [403, 403, 403]],
    ];
    for (const [method, path, body, expected] of cases) {
      const statuses = Object.values(keys).map((key) => statusOf(method, path, body, key));
      assert.deepEqual(await Promise.all(statuses), expected, `${method} ${path}`);
    }
  });

  await test.step("an invite opens its own world alone", async () => {
    const listed = await server.ok("GET", "api/worlds", undefined, keys.player);
    assert.deepEqual(listed.map(({ name, role }) => [name, role]), [[world.name, "player"]]);
    await assert.rejects(elsewhere.bot("Ann", { key: keys.player }), /another world/);
    await assert.rejects(world.bot("Ann", { key: undefined }), { code: "key_needed" });
  });

  await test.step("a visitor only walks and looks", async () => {
    const visitor = await world.bot("Guest", { key: keys.visitor });
    await assert.rejects(visitor.mine([2, 0, 0]), { code: "visitor" });
    visitor.select(1);
    await assert.rejects(visitor.place([2, 0, 0], UP), { code: "visitor" });
  });

  await test.step("a secret holds a name, however it is spelt", async () => {
    const first = await world.bot("Zoë O'Neil", { key: keys.player });
    for (const name of ["Zoë O'Neil", "zoe\u0308  o’neil", "Ｚoë O'Neil\u200b"]) {
      await assert.rejects(world.bot(name, { key: keys.player }), { code: "name_taken" });
    }
    const endings = heard(first, "end");
    await world.bot("Zoë O'Neil", { key: keys.player, secret: first.secret });
    assert.equal((await until(() => endings[0])).code, "replaced");
    assert.equal((await world.bot("ZOË O'NEIL")).name, "Zoë O'Neil");
  });

  await test.step("names and chat are in any script", async () => {
    for (const name of ["山田 太郎", "مريم", "नमस्ते", "🙂".repeat(32), "<b>a/b?%#</b>"]) {
      await using bot = await world.bot(name, { key: keys.player });
      const lines = heard(bot, "chat");
      await bot.say(name);
      assert.deepEqual(lines, [{ from: name, text: name }]);
      assert.equal((await world.patch(name, {})).name, name);
    }
  });

  await test.step("a public world lets strangers in, until it is private again", async () => {
    await server.ok("PATCH", elsewhere.path, { public: "player" });
    const stranger = await elsewhere.bot("Stranger", { key: undefined });
    await stranger.mine([2, 0, 0]);
    assert.equal(await statusOf("POST", `${elsewhere.path}/edits`, { edits: [] }, null), 401);
    const endings = heard(stranger, "end");
    await server.ok("PATCH", elsewhere.path, { public: null });
    assert.equal((await until(() => endings[0])).code, "revoked");
  });

  await test.step("an invite made behind a proxy leads through it", async () => {
    using proxy = await subPathProxy(server.port);
    const response = await fetch(`${proxy.url}${W}/invites`, {
      method: "POST",
      headers: { Authorization: `Bearer ${keys.moderator}` },
      body: '{"role": "player"}',
    });
    const { url } = await response.json();
    assert.ok(url.startsWith(`${proxy.url}#key=`), url);
    await using bot = await world.bot("Far", { url, key: undefined, world: undefined });
    await bot.mine([-2, 0, 0]);
    assert.equal(await world.block([-2, 0, 0]), "air");
  });

  await test.step("a class of 40 joins at once from one address", async () => {
    const { key } = await elsewhere.invite("player");
    const join = (_, index) => elsewhere.bot(`Pupil ${index}`, { key, view: 16 });
    const pupils = await Promise.all(Array.from({ length: 40 }, join));
    await until(() => pupils.every(({ players }) => players.length === 39));
    await Promise.all(pupils.map((pupil) => pupil.leave()));
  });

  await test.step("revoking ends play at once; it and the names last over a crash", async () => {
    const { id, key } = await world.invite("player");
    const endings = heard(await world.bot("Brief", { key }), "end");
    await server.ok("DELETE", `${W}/invites/${id}`);
    assert.equal((await until(() => endings[0])).code, "revoked");
    await server.restart("SIGKILL");
    await assert.rejects(world.bot("Other", { key }), { code: "bad_key" });
    await assert.rejects(world.bot("مريم", { key: keys.player }), { code: "name_taken" });
  });
});
