import { configureSync, getConsoleSink, getTextFormatter, type LogLevel } from "@logtape/logtape";
import { StartError } from "../server/errors.ts";
import { log } from "../server/log.ts";
import { type ServerOptions, startServer } from "../server/server.ts";
import { announce } from "./announce.ts";

export async function serve(options: ServerOptions & { logLevel: LogLevel }): Promise<void> {
  startLogging(options.logLevel);
  const stopping = stopSignal();
  try {
    await using server = await startServer({ ...options, ownerKey: ownerKeyFromEnvironment() });
    await announce(server);
    await stopping;
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    console.error(`error: ${error.message}`);
    Deno.exit(1);
  }
  log.info("Stopped");
  Deno.exit(0);
}

function ownerKeyFromEnvironment(): string | undefined {
  const key = Deno.env.get("QUARRY_OWNER_KEY")?.trim();
  if (!key || /^[!-~]{1,256}$/.test(key)) return key || undefined;
  throw new StartError("QUARRY_OWNER_KEY must be up to 256 ASCII characters, with no spaces.");
}

function startLogging(lowestLevel: LogLevel): void {
  const formatter = getTextFormatter({
    value: (value) => value instanceof Error ? value.stack! : JSON.stringify(value),
  });
  configureSync({
    sinks: { console: getConsoleSink({ formatter }) },
    loggers: [
      { category: "quarry", lowestLevel, sinks: ["console"] },
      { category: ["logtape", "meta"], lowestLevel: "error", sinks: ["console"] },
    ],
  });
}

function stopSignal(): Promise<void> {
  return new Promise((stop) => {
    Deno.addSignalListener("SIGINT", stop);
    if (Deno.build.os === "windows") return;
    Deno.addSignalListener("SIGTERM", stop);
    // Passing a file size limit would kill the process. Heard, it is a failed write like any other.
    Deno.addSignalListener("SIGXFSZ", () => {});
  });
}
