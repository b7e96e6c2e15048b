import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import * as v from "valibot";
import { compileBuiltKernel } from "../kernel/built_module.ts";
import { openSqlite } from "../storage/sqlite/open.ts";
import type { Storage } from "../storage/storage.ts";
import { createTerrain } from "../world/terrain.ts";
import { Access } from "./access.ts";
import { type Addresses, addressesOf, inviteBase } from "./addresses.ts";
import { BoxEditor } from "./bulk/box_editor.ts";
import { createClipboards } from "./bulk/clipboards.ts";
import { PathPlanner } from "./bulk/path_planner.ts";
import { createChunkCache } from "./chunks/chunk_table.ts";
import { GeneratorPool } from "./chunks/generator_pool.ts";
import { DataFolder } from "./data_folder.ts";
import { messageOf, StartError } from "./errors.ts";
import { FileThread } from "./files/file_thread.ts";
import { createApp } from "./http/app.ts";
import { newKey } from "./keys.ts";
import { listen } from "./listener.ts";
import { servePlay } from "./live/play_sockets.ts";
import { NewWorldSchema, worldInfoFrom } from "./world_settings.ts";
import { Worlds } from "./worlds.ts";

export const HOME_WORLD = "home";
export const SAVE_FILE = "quarry.sqlite";
const OWNER_KEY_FILE = "owner.key";

export interface ServerOptions {
  host: string;
  port: number;
  data: string;
  /** The address that players use, when it is not one that the server can see. */
  url?: string;
  ownerKey?: string;
}

export interface RunningServer extends AsyncDisposable {
  addresses: Addresses;
  folder: DataFolder;
  ownerKey: string;
  access: Access;
  worlds: Worlds;
}

/** Throws a StartError, having undone what it did, if the server cannot start. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  await using cleanUp = new AsyncDisposableStack();
  // The port comes first, so that a busy one leaves no trace on disk.
  const server = await listen(options.host, options.port);
  cleanUp.defer(() => server.close().closeAllConnections());
  const listener = Promise.withResolvers<ReturnType<typeof getRequestListener>>();
  server.on("request", async (request, response) => (await listener.promise)(request, response));

  const folder = cleanUp.use(new DataFolder(options.data));
  const generators = cleanUp.adopt(new GeneratorPool(), (pool) => pool.close());
  const storage = cleanUp.adopt(await openSave(folder), (storage) => storage.close());
  const kernelModule = compileBuiltKernel();
  const scratch = createTerrain(kernelModule);
  const worlds = new Worlds(
    { storage, generators, kernelModule, scratch: scratch.voxels, cache: createChunkCache() },
    await storage.listWorlds(),
  );
  cleanUp.defer(() => worlds.close());
  if (!worlds.find(HOME_WORLD)) {
    await worlds.create(worldInfoFrom(v.parse(NewWorldSchema, { name: HOME_WORLD })));
  }

  const ownerKey = options.ownerKey ?? folder.readSecret(OWNER_KEY_FILE) ?? newKey();
  if (!options.ownerKey) folder.writeSecret(OWNER_KEY_FILE, ownerKey);
  const access = new Access(storage, ownerKey, await storage.listInvites());
  const addresses = addressesOf(options.host, (server.address() as AddressInfo).port, options.url);

  const app = createApp({
    access,
    worlds,
    editor: new BoxEditor(kernelModule),
    clipboards: createClipboards(),
    scratch,
    planner: new PathPlanner(kernelModule),
    files: cleanUp.use(new FileThread()),
    publicBase: (request) => inviteBase(addresses, request),
  });
  listener.resolve(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  cleanUp.defer(servePlay(server, access, worlds));

  const running = cleanUp.move();
  return {
    addresses,
    folder,
    ownerKey,
    access,
    worlds,
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

async function openSave(folder: DataFolder): Promise<Storage> {
  const path = folder.fileNamed(SAVE_FILE);
  try {
    return await openSqlite(path);
  } catch (error) {
    throw new StartError(`Cannot open the save ${path}: ${messageOf(error)}.`);
  }
}
