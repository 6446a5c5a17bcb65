/** Where layers, places and surfaces stand, how they come and go, and the on-screen controls. */
export const LAYOUT = `
.dui {
  position: absolute; inset: 0; z-index: 10; contain: strict; container: dui / size; overflow: clip;
  pointer-events: none;
}
.dui[data-whole-window] { position: fixed; }
.dui-layer { position: absolute; inset: 0; isolation: isolate; font-size: var(--dui-font-size); }
.dui-place, .dui-touch {
  --edge: clamp(0.5em, 2.5cqmin, 1.4em);
  position: absolute;
  top: calc(max(env(safe-area-inset-top), var(--dui-safe-top) * 100%) + var(--edge));
  right: calc(max(env(safe-area-inset-right), var(--dui-safe-right) * 100%) + var(--edge));
  bottom: calc(max(env(safe-area-inset-bottom), var(--dui-safe-bottom) * 100%) + var(--edge));
  left: calc(max(env(safe-area-inset-left), var(--dui-safe-left) * 100%) + var(--edge));
}
.dui-place {
  --room: calc(100cqw - 2 * var(--edge)); display: flex; flex-direction: column; gap: 0.6em; place-content: center;
  align-items: center;
}
.dui-place[data-place^=top] { justify-content: flex-start; }
.dui-place[data-place^=bottom] { justify-content: flex-end; }
.dui-place[data-place$=start] { align-items: flex-start; }
.dui-place[data-place$=end] { align-items: flex-end; }
.dui-place[data-place=anchored] { inset: 0; display: block; }
.dui-layer:is([data-layer=panel], [data-layer=modal], [data-layer=system]) > [data-place=center] {
  display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); place-items: center;
}
[data-place=center] > .dui-surface { grid-area: 1 / 1; }
.dui-place[data-place=slots] {
  --room: calc(50cqw - 1.5 * var(--edge));
  display: grid; grid-template: minmax(0, 1fr) / repeat(2, minmax(0, auto)); justify-content: space-between;
}
.dui-surface[data-slot=left] { grid-area: 1 / 1; }
.dui-surface[data-slot=right] { grid-area: 1 / 2; }
.dui-place[data-place=slots]:has(> [data-slot=full]:not([hidden])) {
  --room: calc(100cqw - 2 * var(--edge)); justify-content: stretch;
}
.dui-surface[data-slot=full] { grid-area: 1 / 1 / -1 / -1; place-self: stretch; }
.dui-surface[data-slot=full] > .dui-body, .dui-surface[data-slot=full] .dui-frame.dui-window { flex: 1; width: auto; }
@container dui (width < 40em) and (aspect-ratio < 1) {
  .dui-place[data-place=slots] {
    --room: calc(100cqw - 2 * var(--edge));
    grid-template: repeat(2, minmax(0, auto)) / minmax(0, 1fr); align-content: end; justify-items: center;
  }
  .dui-surface[data-slot=right] { grid-area: 2 / 1; }
  .dui-surface[data-slot] { width: 100%; }
  .dui-surface[data-slot] .dui-frame.dui-window { width: auto; }
  .dui-place[data-place=slots]:has(> [data-slot=full]:not([hidden])) { align-content: stretch; }
}

.dui-surface, .dui-body {
  display: flex; flex-direction: column; min-width: 0; min-height: 0; max-width: 100%; max-height: 100%; outline: 0;
}
.dui-surface { transition: opacity var(--dui-motion), display var(--dui-motion) allow-discrete; }
.dui-surface[hidden] { display: none; opacity: 0 !important; }
.dui-surface[data-culled] { visibility: hidden; }
.dui-surface[data-interactive] > .dui-body { pointer-events: auto; }
.dui[data-device=touch] [data-passthrough] [data-entry-id] { pointer-events: auto; }
[data-place=anchored] > .dui-surface {
  position: absolute; top: 0; left: 0; width: max-content; will-change: transform;
}
[data-place=anchored] > .dui-surface:not([hidden]) { transition: none; }
.dui-surface[data-modal]::before {
  content: ""; position: fixed; inset: 0; z-index: -1; background: var(--dui-backdrop); pointer-events: auto;
  animation: dui-fade calc(2 * var(--dui-motion));
}
.dui-surface[data-modal]:is([data-skin=dialogue], [data-skin=prompt], [data-skin=context-menu])::before {
  background: none;
}
.dui-surface:not([data-skin=label], [data-rebuilt]) > .dui-body {
  animation: dui-enter calc(1.5 * var(--dui-motion)) cubic-bezier(0.2, 0.9, 0.3, 1);
}
@keyframes dui-fade { from { opacity: 0; } }
@keyframes dui-enter { from { transform: translateY(0.6em) scale(0.98); } }

.dui-ghost {
  position: absolute; top: 0; left: 0; font-size: var(--dui-font-size); opacity: 0.9;
  filter: drop-shadow(0 0.4em 0.6em #000a);
}
.dui-ghost[data-over-world] { filter: drop-shadow(0 0 0.5em var(--dui-danger)); }

:where([data-dui-touch]) { touch-action: none; }
.dui-touch > * { position: absolute; display: flex; gap: 0.7em; }
.dui-touch-menus { top: 0; inset-inline-end: 0; }
.dui-touch-actions {
  right: 0.8em; bottom: 1.6em; max-width: 10em; flex-flow: row-reverse wrap-reverse; align-items: center;
}
.dui .dui-touch button, .dui-stick {
  display: grid; place-items: center; border-radius: 50%; pointer-events: auto; touch-action: none;
  background: color-mix(in srgb, var(--dui-surface) 70%, transparent);
  box-shadow: inset 0 0 0 1.5px color-mix(in srgb, var(--dui-text) 35%, transparent);
}
.dui .dui-touch button { width: 2.5em; height: 2.5em; font-size: 1.25em; }
.dui .dui-touch-actions button { width: 3em; height: 3em; }
.dui .dui-touch-actions button:first-child { width: 3.8em; height: 3.8em; color: var(--dui-accent); }
.dui .dui-touch button[data-held] { background: var(--dui-accent); color: var(--dui-on-accent); }
.dui-stick { left: 0.8em; bottom: 1em; width: 8.4em; height: 8.4em; }
.dui-stick::after {
  content: ""; width: 42%; height: 42%; border-radius: 50%;
  background: color-mix(in srgb, var(--dui-text) 45%, transparent);
}
.dui-stick[data-held]::after { translate: calc(var(--x) * 70%) calc(var(--y) * 70%); background: var(--dui-accent); }
.dui[data-menu-buttons] [data-place=top-end] { margin-top: 3.8em; }
.dui[data-thumb-controls] :is([data-place=bottom-start], [data-place=bottom-end]) { margin-bottom: 10em; }
`;
