import {
  configureSync,
  getConsoleSink,
  getTextFormatter,
  type LogLevel,
  type LogRecord,
} from "@logtape/logtape";

export interface LogOptions {
  logLevel: LogLevel;
  logFormat: "text" | "json";
}

function plain(value: unknown): unknown {
  return value instanceof Error ? value.stack : value;
}

const asText = getTextFormatter({
  value: (value) => value instanceof Error ? value.stack! : JSON.stringify(value),
});

/** One object a line: the whole message, and its values again as fields of their own. */
function asJson({ timestamp, level, message, properties }: LogRecord): string {
  const line = { time: new Date(timestamp), level, message: message.join(""), ...properties };
  return JSON.stringify(line, (_, value) => plain(value));
}

export function startLogging({ logLevel, logFormat }: LogOptions): void {
  configureSync({
    sinks: { console: getConsoleSink({ formatter: logFormat === "json" ? asJson : asText }) },
    loggers: [
      { category: "quarry", lowestLevel: logLevel, sinks: ["console"] },
      { category: ["logtape", "meta"], lowestLevel: "error", sinks: ["console"] },
    ],
  });
}
