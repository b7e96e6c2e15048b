/** In CSS pixels. */
export interface CanvasSize {
  width: number;
  height: number;
}

/** The result keeps up with the canvas. Asking the canvas itself would force a layout each time. */
export function watchSize(canvas: HTMLCanvasElement): CanvasSize {
  const size = { width: innerWidth, height: innerHeight };
  new ResizeObserver(([{ contentRect }]) => {
    size.width = Math.max(1, contentRect.width);
    size.height = Math.max(1, contentRect.height);
  }).observe(canvas);
  return size;
}
