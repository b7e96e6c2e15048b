import { useLayoutEffect, useState } from "preact/hooks";
import { changeSettings, settings } from "../app/settings.ts";
import { text } from "../i18n/text.ts";
import { type Action, DEFAULT_BINDINGS, rebound } from "../input/actions.ts";
import { keyNameFor } from "./key_names.ts";
import { Panel } from "./panel.tsx";

/** Escape backs out; the others belong to the browser and the system. */
const UNBINDABLE = /^(Escape|Control|Meta|Alt|$)/;

export function ControlsPanel() {
  const [waiting, setWaiting] = useState<Action>();

  useLayoutEffect(() => {
    if (!waiting) return;
    const stopper = new AbortController();
    const options = { capture: true, signal: stopper.signal };
    const bind = (event: Event, code: string) => {
      event.preventDefault();
      event.stopPropagation();
      if (!UNBINDABLE.test(code)) {
        changeSettings({ bindings: rebound(settings.value.bindings, waiting, code) });
      }
      setWaiting(undefined);
    };
    addEventListener("keydown", (event) => bind(event, event.code), options);
    // Only over the waiting button, so that a click elsewhere can back out.
    addEventListener(
      "mouseup",
      (event) => bind(event, event.target === document.activeElement ? `Mouse${event.button}` : ""),
      options,
    );
    return () => stopper.abort();
  }, [waiting]);

  return (
    <Panel title={text("controls")} kind="side">
      {(Object.keys(DEFAULT_BINDINGS) as Action[]).map((action) => (
        <div class="setting" key={action}>
          <span id={`action-${action}`}>{text(`action.${action}`)}</span>
          <button
            type="button"
            class="binding"
            aria-describedby={`action-${action}`}
            onContextMenu={(event) =>
              event.preventDefault()}
            onMouseDown={(event) =>
              event.currentTarget.dataset.wasWaiting = String(waiting === action)}
            onClick={({ currentTarget, detail }) =>
              (detail === 0 || currentTarget.dataset.wasWaiting !== "true") && setWaiting(action)}
          >
            {waiting === action ? text("pressAKey") : keyNameFor(action)}
          </button>
        </div>
      ))}
      <button type="button" onClick={() => changeSettings({ bindings: {} })}>
        {text("resetControls")}
      </button>
    </Panel>
  );
}
