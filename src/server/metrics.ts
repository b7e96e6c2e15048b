import { Gauge, Histogram, Registry } from "prom-client";

export const metrics: Registry = new Registry();

const BUCKETS = [0.001, 0.002, 0.005, 0.01, 0.015, 0.02, 0.025, 0.05, 0.1, 0.5];

function histogram(name: string, help: string): Histogram {
  return new Histogram({ name, help, buckets: BUCKETS, registers: [metrics] });
}

function gauge(name: string, help: string, read?: () => number): Gauge {
  const collect = read && function (this: Gauge) {
    this.set(read());
  };
  return new Gauge({ name, help, collect, registers: [metrics] });
}

export const tickSeconds: Histogram = histogram(
  "quarry_tick_seconds",
  "Time that a world's tick takes",
);
export const tickDelaySeconds: Histogram = histogram(
  "quarry_tick_delay_seconds",
  "How late a tick starts",
);
export const commitSeconds: Histogram = histogram(
  "quarry_commit_seconds",
  "Time that a save takes",
);
export const playersOnline: Gauge = gauge("quarry_players", "Players in all worlds");

gauge("process_resident_memory_bytes", "Resident memory", () => process.memoryUsage.rss());
gauge("process_cpu_seconds_total", "CPU time of all threads", () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
});
