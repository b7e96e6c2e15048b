// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { documentedNginx, hasNginx } from "../support/nginx.ts";
import { holderOf, TestNode } from "../support/nodes.ts";
import { botAt, countOf, ignoreRefusal, UP } from "../support/play.ts";
import { hasPostgres, TestPostgres } from "../support/postgres.ts";
import { badLink } from "../support/proxies.ts";
import { sleep, TestServer, until } from "../support/server.ts";

const BUILDERS = 4;
const BLOCKS = 9 * 64;
const REACH = 2;
/** The cells around a builder, at the height of its feet. */
const RING = [-REACH, 0, REACH].flatMap((x) => [-REACH, 0, REACH].map((z) => [x, z]))
  .filter(([x, z]) => x || z);

/** A survival bot that places and mines for ever, and knows what each of its cells must hold. */
class Builder {
  confirmed = 0;
  /** A cell is left out while the outcome of an action on it is unknown. */
  known = new Map();
  #isPaused = false;

  constructor(world, bot, x) {
    Object.assign(this, { world, bot, cells: RING.map(([dx, dz]) => [x + dx, 1, dz]) });
    this.resume();
  }

  resume() {
    this.#isPaused = false;
    this.working = this.#work();
  }

  async #work() {
    for (let turn = 0; !this.#isPaused; turn++) {
      const cell = this.cells[turn % this.cells.length];
      const [x, , z] = cell;
      const seen = this.bot.blockAt(cell);
      this.known.delete(cell);
      await (seen === "air" ? this.bot.place([x, 0, z], UP) : this.bot.mine(cell)).then(() => {
        this.known.set(cell, seen === "air" ? "dirt" : "air");
        this.confirmed++;
      }, (error) => sleep(50, ignoreRefusal(error)));
    }
  }

  /** Two writers, or half a commit, would make or lose a block. */
  async assertWhole() {
    this.#isPaused = true;
    await this.working;
    const blocks = await Promise.all(this.cells.map((cell) => this.world.block(cell)));
    for (const [cell, block] of this.known) assert.equal(blocks[this.cells.indexOf(cell)], block);
    const { hotbar } = await this.world.player(this.bot.name);
    assert.equal(countOf(hotbar, "dirt") + blocks.filter((b) => b === "dirt").length, BLOCKS);
    this.resume();
  }

  stop() {
    this.#isPaused = true;
    return this.working;
  }
}

Deno.test("behind nginx, with bots editing, nothing confirmed is lost", {
  ignore: !hasPostgres || !hasNginx,
}, async (test) => {
  await using postgres = await TestPostgres.start();
  const database = await postgres.database();
  using linkA = await badLink(postgres.port);
  using linkB = await badLink(postgres.port);
  const through = ({ url }) => database.replace(`:${postgres.port}/`, `:${new URL(url).port}/`);
  await using a = await new TestNode(through(linkA)).start();
  await using b = await new TestNode(through(linkB)).start();
  await using nginx = await documentedNginx([a.port, b.port]);
  await using front = Object.defineProperties(new TestServer(), {
    url: { value: nginx.url },
    stop: { value: () => {} },
  });

  const world = await front.world();
  assert.ok((await world.invite("player")).url.startsWith(`${nginx.url}#`));
  const hotbar = Array(9).fill({ item: "dirt", count: 64 });
  await using cleanUp = new AsyncDisposableStack();
  const builders = [];
  for (let x = 0; builders.length < BUILDERS; x += 10) {
    const bot = await botAt(world, `Bot/${x} 100%?`, [x + 0.5, 1, 0.5], { hotbar });
    builders.push(cleanUp.adopt(new Builder(world, bot, x), (builder) => builder.stop()));
  }

  // Each of these marks a cell of its own, so one lost at any time stays lost.
  const marks = new Map();
  let marksTried = 0;
  const mark = async (node) => {
    const x = marksTried++;
    const edits = [{ from: [x % 100, 20, Math.floor(x / 100)], block: "iron" }];
    const { status, body } = await node.call("POST", `${world.path}/edits`, { edits });
    assert.ok(status === 200 || status === 503, JSON.stringify(body));
    assert.ok(!marks.has(body.id), "Two writers gave out one id");
    if (status === 200) marks.set(body.id, x);
    return status === 200;
  };
  const allBuild = () => {
    const before = builders.map(({ confirmed }) => confirmed);
    return until(() => builders.every(({ confirmed }, index) => confirmed > before[index] + 2));
  };
  const survives = (name, trouble) =>
    test.step(name, async () => {
      await allBuild();
      const holder = await holderOf(database, world, [a, b]);
      assert.ok(await mark(a) && await mark(b));
      await trouble(holder, holder === a ? b : a);
      await until(async () => await mark(a) && await mark(b));
      await allBuild();
      await Promise.all(builders.map((builder) => builder.assertWhole()));
      const layer = await world.blocks([0, 20, 0], [99, 20, 99]);
      for (const x of marks.values()) assert.equal(layer[x], "iron");
    });
  const takeOver = async (other) => {
    await until(() => mark(other));
    assert.equal(await holderOf(database, world, [a, b]), other);
  };

  await survives("when the world's node is killed", async (holder, other) => {
    await holder.stop("SIGKILL");
    await takeOver(other);
    await allBuild();
    await holder.start();
  });

  await survives("when it is paused, and wakes with edits waiting", async (holder, other) => {
    holder.run.child.kill("SIGSTOP");
    const waiting = mark(holder);
    await takeOver(other).finally(() => holder.run.child.kill("SIGCONT"));
    await waiting;
  });

  await survives("when it is cut off from the database", async (holder, other) => {
    const reconnect = (holder === a ? linkA : linkB).hold();
    assert.equal(await mark(holder), false);
    await takeOver(other);
    assert.equal((await holder.call("GET", "healthz")).status, 503);
    await allBuild();
    reconnect();
  });

  await survives("when the database crashes and restarts", async () => {
    await postgres.stop();
    assert.deepEqual([await mark(a), await mark(b)], [false, false]);
    await postgres.start();
  });

  await survives("when it stays away for longer than the leases", async () => {
    const lapses = () => [a, b].map(({ run }) => run.output.split("lease ran out").length);
    const before = lapses();
    await postgres.stop("SIGINT");
    await until(() => lapses().every((count, index) => count > before[index]));
    await postgres.start();
  });
});
