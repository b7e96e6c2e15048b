import { hud } from "../../app/hud.ts";
import { text } from "../../i18n/text.ts";

export function placedAt(x: number, y: number) {
  return { left: `${50 + x * 50}%`, top: `${50 - y * 50}%` };
}

export function Crosshair() {
  const progress = hud.miningProgress.value;
  const isPointing = hud.aimX.value !== 0 || hud.aimY.value !== 0;
  return (
    <div class="aim" style={placedAt(hud.aimX.value, hud.aimY.value)}>
      {!isPointing && <div class="crosshair" />}
      <svg
        class="ring"
        role="progressbar"
        aria-label={text("mining")}
        aria-valuemin={0}
        aria-valuemax={1}
        aria-valuenow={Number(progress.toFixed(3))}
        viewBox="-24 -24 48 48"
        style={{ opacity: progress > 0 ? 1 : 0 }}
      >
        <circle r="18" />
        <circle r="18" pathLength={1} stroke-dasharray={`${progress} 1`} />
      </svg>
    </div>
  );
}

export function NameTags() {
  return (
    <>
      {hud.nameTags.value.map(({ id, name, x, y }) => (
        <bdi key={id} class="name-tag" style={placedAt(x, y)}>{name}</bdi>
      ))}
    </>
  );
}
