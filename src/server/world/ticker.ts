import { TICK_MS } from "../../protocol/limits.ts";
import { tickDelaySeconds, tickSeconds } from "../metrics.ts";

/** Calls `tick` at a steady rate, skipping what it has missed. Returns the way to stop it. */
export function startTicking(tick: (now: number) => void): () => void {
  let due = performance.now();
  let timer = setTimeout(run);

  function run(): void {
    const now = performance.now();
    tickDelaySeconds.observe(Math.max(0, now - due) / 1000);
    due = Math.max(due + TICK_MS, now);
    timer = setTimeout(run, due - now);
    tick(now);
    tickSeconds.observe((performance.now() - now) / 1000);
  }
  return () => clearTimeout(timer);
}
