import { useLayoutEffect, useRef } from "preact/hooks";
import { isAtLeast } from "../../../src/protocol/roles.ts";
import { hud } from "../../app/hud.ts";
import { text } from "../../i18n/text.ts";
import type { Game } from "../../play/game.ts";
import { closePanel, Panel } from "../panel.tsx";
import { Tabs } from "../tabs.tsx";
import { AreasTab } from "./areas_tab.tsx";
import { Desk, type Tab, type TabProps, TABS } from "./desk.ts";
import { Button } from "./fields.tsx";
import { HistoryTab } from "./history_tab.tsx";
import { InvitesTab } from "./invites_tab.tsx";
import { PROTECTED, useOutlines } from "./outlines.ts";
import { PlayersTab } from "./players_tab.tsx";
import { WorldTab } from "./world_tab.tsx";

const BODIES = {
  players: PlayersTab,
  invites: InvitesTab,
  areas: AreasTab,
  history: HistoryTab,
  world: WorldTab,
};

const desks = new WeakMap<Game, Desk>();

interface HostProps {
  game: Game;
  accessKey?: string;
  /** Otherwise it opens where it was left. */
  opensAt?: Tab;
}

export function HostPanel({ game, accessKey, opensAt }: HostProps) {
  if (!desks.has(game)) desks.set(game, new Desk(game, accessKey));
  const desk = desks.get(game)!;
  const isAllowed = isAtLeast(game.client.welcome.you.role, "moderator");
  useLayoutEffect(() => desk.show(opensAt ?? desk.tab.value), []);
  useLayoutEffect(() => {
    if (isAllowed) return;
    closePanel();
    hud.notify("host.problem.forbidden");
  }, [desk.revision.value]);
  useOutlines(game, () => game.client.welcome.areas.map(({ box }) => box), PROTECTED);
  if (!isAllowed) return null;

  const [tab, outcome, question] = [desk.tab.value, desk.outcome.value, desk.question.value];
  const Body = BODIES[tab];
  return (
    <Panel title={text("action.host")} kind="side host">
      <Tabs
        tabs={TABS}
        chosen={tab}
        name={(tab) => text(`host.tab.${tab}`)}
        choose={(tab) => desk.show(tab)}
      />
      <div class="host-body" key={tab} hidden={Boolean(question)}>
        <Body desk={desk} />
      </div>
      {question && <Confirmation desk={desk} />}
      <p role="status" class={outcome?.isProblem ? "problem" : "outcome"}>{outcome?.line}</p>
    </Panel>
  );
}

function Confirmation({ desk }: TabProps) {
  const { subject, warning, verb, run } = desk.question.value!;
  const element = useRef<HTMLDivElement>(null);
  const asker = useRef(document.activeElement as HTMLElement | null);
  useLayoutEffect(() => {
    element.current!.querySelector("button")!.focus();
    // The button that asked is hidden until this rendering ends.
    return () => queueMicrotask(() => asker.current?.focus());
  }, []);
  const dismiss = () => desk.question.value = undefined;
  return (
    <div class="card" role="alertdialog" aria-label={`${subject}: ${warning}`} ref={element}>
      <h3>
        <bdi>{subject}</bdi>
      </h3>
      <p>{warning}</p>
      <div class="row">
        <Button label={text("cancel")} act={dismiss} />
        <Button
          label={verb}
          kind="primary"
          act={() => {
            dismiss();
            run();
          }}
        />
      </div>
    </div>
  );
}
