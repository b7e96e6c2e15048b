import type { Builder } from "../../builder/builder.ts";
import type { Jobs } from "../../builder/jobs.ts";
import { hud } from "../../app/hud.ts";
import { text } from "../../i18n/text.ts";
import type { Controls } from "../../input/controls.ts";
import { Glyph } from "../glyph.tsx";
import { placedAt } from "../hud/markers.tsx";
import { Hint } from "../hint.tsx";
import { DropZone } from "./drop_zone.tsx";
import { TaskBar } from "./task_bar.tsx";
import { ToolsPanel } from "./tools_panel.tsx";

export function BuilderHud({ builder, controls }: { builder: Builder; controls: Controls }) {
  const [task, panel] = [builder.task.value, hud.panel.value];
  const isOffered = builder.mayBuild.value && !task && !panel &&
    (hud.mode.value === "creative" || builder.selection.value);
  return (
    <>
      <SizeLabel builder={builder} />
      {isOffered && (
        <button
          type="button"
          class="chip tools-button"
          aria-label={text("action.tools")}
          onClick={() => controls.tap("tools")}
        >
          <Glyph name="tools" />
          <span>{text("action.tools")}</span>
          <Hint action="tools" />
        </button>
      )}
      {panel === "tools" && builder.mayBuild.value && <ToolsPanel builder={builder} />}
      <div class="builder-cards">
        <JobCard jobs={builder.commands.jobs} />
        {task && !panel && <TaskBar {...{ task, builder, controls }} />}
      </div>
      <DropZone builder={builder} />
    </>
  );
}

function SizeLabel({ builder }: { builder: Builder }) {
  const at = builder.labelAt.value;
  return at ? <span class="name-tag box-size" style={placedAt(...at)}>{builder.size}</span> : null;
}

function JobCard({ jobs }: { jobs: Jobs }) {
  const [report, progress] = [jobs.report.value, jobs.progress.value];
  return (
    <>
      {jobs.running.value > 0 && (
        <label class="builder-card working">
          <strong>{text("builder.working")}</strong>
          {progress === undefined ? <progress key="unknown" /> : <progress value={progress} />}
        </label>
      )}
      {report && (
        <div
          class={report.isProblem ? "builder-card report refused" : "builder-card report"}
          role={report.isProblem ? "alert" : "status"}
        >
          <strong>{report.headline}</strong>
          {report.detail && <small>{report.detail}</small>}
        </div>
      )}
    </>
  );
}
