import { signal } from "@preact/signals";
import { isTextKey, problemText, text, type TextKey } from "../i18n/text.ts";

const SHORT_MS = 4000;
const LONG_MS = 20_000;

export interface Report {
  headline: string;
  detail?: string;
  isProblem?: boolean;
}

/** Only the English message says which limit was passed, or what is wrong with a file. */
const EXPLAINED = /^too_large$|_file$/;

function reportOf({ code, message }: Error & { code?: string }): Report {
  const key = [`builder.refusal.${code}`, `refusal.${code}`].find(isTextKey);
  return {
    headline: key ? text(key) : problemText(code ?? message),
    detail: EXPLAINED.test(code ?? "") ? message : undefined,
    isProblem: true,
  };
}

/** The builder's requests that are under way, and what came of the last. */
export class Jobs {
  readonly running = signal(0);
  /** From 0 to 1, once the server has said. */
  readonly progress = signal<number>();
  readonly report = signal<Report>();
  #timer = 0;

  async run(job: () => Promise<Report | void>): Promise<void> {
    this.running.value++;
    this.tell(undefined);
    const report = await job().catch(reportOf);
    this.running.value--;
    this.progress.value = undefined;
    if (report) this.tell(report);
  }

  refuse(key: TextKey, value?: string): void {
    this.tell({ headline: text(key, value), isProblem: true });
  }

  tell(report: Report | undefined): void {
    this.report.value = report;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.report.value = undefined,
      report?.detail ? LONG_MS : SHORT_MS,
    );
  }
}
