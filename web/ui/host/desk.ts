import { signal } from "@preact/signals";
import { HostTools } from "../../../src/client/host_tools.ts";
import type { EditResult } from "../../../src/protocol/building.ts";
import { mayActOn, type Role } from "../../../src/protocol/roles.ts";
import type { Vec3 } from "../../../src/world/coordinates.ts";
import { isTextKey, language, problemText, text } from "../../i18n/text.ts";
import type { Game } from "../../play/game.ts";
import type { AreaDraft } from "./area_draft.ts";

export const TABS = ["players", "invites", "areas", "history", "world"] as const;
export type Tab = typeof TABS[number];

const FURTHEST_AIM = 96;

interface Question {
  /** What or whom it is about. */
  subject: string;
  warning: string;
  verb: string;
  run(): void;
}

export interface TabProps {
  desk: Desk;
}

/** What the panel keeps for one visit, open or shut: one may walk off to find an area's corner. */
export class Desk {
  readonly tools: HostTools;
  readonly tab = signal<Tab>("players");
  readonly chosenPlayer = signal<string | undefined>(undefined);
  readonly draft = signal<AreaDraft | undefined>(undefined);
  /** By invite's id. The server keeps only hashes, so no other link can be shown again. */
  readonly links = new Map<string, string>();
  readonly question = signal<Question | undefined>(undefined);
  readonly outcome = signal<{ line: string; isProblem?: boolean } | undefined>(undefined);
  /** Goes up whenever what the panel shows may have changed. */
  readonly revision = signal(0);

  constructor(readonly game: Game, readonly accessKey?: string) {
    this.tools = new HostTools(game.client.api);
    for (const event of ["welcomed", "joined", "left", "member", "world", "areas"] as const) {
      game.client.events.on(event, () => this.revision.value++);
    }
    // What was said of a server that did not answer no longer holds.
    game.client.events.on("welcomed", () => this.outcome.value = undefined);
  }

  mayActOn(role: Role): boolean {
    return mayActOn(this.game.client.welcome.you.role, role);
  }

  /** What lies under the crosshair, well past the hand's reach. */
  aimed(): { at: Vec3; normal: Vec3 } | null {
    const { position, forward } = this.game.avatar.view;
    return this.game.client.scene.rays.cast(position, forward, FURTHEST_AIM);
  }

  show(tab: Tab): void {
    this.tab.value = tab;
    this.outcome.value = this.question.value = undefined;
  }

  /** Waits for a request and says how it went. `done` may return a line to show. */
  async attempt<Answer>(
    request: Promise<Answer>,
    done?: (answer: Answer) => string | void,
  ): Promise<void> {
    this.outcome.value = undefined;
    await request.then((answer) => {
      const line = done?.(answer);
      if (line) this.outcome.value = { line };
    }, (error) => this.complain(error));
    this.revision.value++;
  }

  takeBack(request: Promise<EditResult>): void {
    this.attempt(
      request,
      ({ changed }) =>
        changed
          ? text("host.restored", changed.toLocaleString(language.value))
          : text("host.nothingRestored"),
    );
    this.outcome.value = { line: text("host.working") };
  }

  complain({ code }: { code: string }): void {
    const key = `host.problem.${code}`;
    const line = isTextKey(key) ? text(key) : problemText(code);
    this.outcome.value = { line, isProblem: true };
  }

  ask(subject: string, warning: string, verb: string, run: () => void): void {
    this.outcome.value = undefined;
    this.question.value = { subject, warning, verb, run };
  }
}
