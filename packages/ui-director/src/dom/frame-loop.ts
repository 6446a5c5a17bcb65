/** After a hidden tab or a stall, no more than this much time passes in one frame. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Calls `step` on each animation frame until the signal aborts. `step` says whether the game moved anything. */
export function runFrames(page: Window, signal: AbortSignal, step: (dtSeconds: number) => boolean): void {
  let last: number | undefined;
  let request = page.requestAnimationFrame(onFrame);

  function onFrame(now: number): void {
    const dtSeconds = Math.min(Math.max(0, now - (last ?? now)) / 1000, LONGEST_FRAME_SECONDS);
    last = now;
    request = page.requestAnimationFrame(onFrame);
    if (step(dtSeconds)) page.setTimeout(goLast);
  }

  /** Frames run in the order of asking. Behind the game's, labels follow this frame's camera and not the last one's. */
  function goLast(): void {
    if (signal.aborted) return;
    page.cancelAnimationFrame(request);
    request = page.requestAnimationFrame(onFrame);
  }

  signal.addEventListener('abort', () => page.cancelAnimationFrame(request));
}
