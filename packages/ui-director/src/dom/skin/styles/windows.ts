/** Frames and what they hold besides entries. */
export const WINDOWS = `
.dui-frame {
  position: relative; display: flex; flex-direction: column; min-height: 0; max-width: 100%;
  border: 1px solid var(--line); border-radius: var(--dui-radius); background: var(--dui-surface);
  box-shadow: var(--shadow);
}
.dui-frame:is(.dui-window, .dui-talk, .dui-roll)::before {
  content: ""; position: absolute; inset: -1px 12% auto; height: 1px; opacity: 0.3;
  background: linear-gradient(90deg, transparent, var(--tone), transparent); transition: opacity var(--dui-motion);
}
.dui-surface[data-active] .dui-frame::before { opacity: 1; }
.dui-window { gap: 0.7em; width: 25em; padding: 1em 1.1em; }
[data-skin=modal] .dui-window { width: 27em; padding: 1.3em 1.4em 1.1em; gap: 0.9em; }
[data-skin=modal] .dui-title { font-size: 1.6em; }
[data-skin=grid] .dui-window { width: min-content; min-width: min(17em, 100%); }
.dui-top { display: flex; flex: none; align-items: center; gap: 0.6em; }
.dui-top:not(:has(*)) { display: none; }
.dui-heading { display: flex; flex: 1; align-items: center; gap: 0.6em; min-width: 0; }
.dui-heading > .dui-icon { font-size: 1.4em; color: var(--tone); }
.dui-scroll {
  position: relative; display: flex; flex-direction: column; gap: 0.9em; min-height: 0; overflow: hidden auto;
  overflow-anchor: none; overscroll-behavior: contain; scrollbar-width: thin; scrollbar-color: var(--line) transparent;
}
.dui-scroll > * { flex: none; }
.dui-window > .dui-scroll { flex: 1 1 auto; margin: -0.2em -0.5em; padding: 0.2em 0.5em; }
.dui-scroll:focus-visible { outline: 2px solid var(--dui-accent); border-radius: 0.3em; }
.dui-empty { padding: 1em; color: var(--dui-muted); text-align: center; }

.dui .dui-tool {
  display: flex; flex: none; align-items: center; gap: 0.5em; height: 2.2em; padding: 0 0.7em; border-radius: 1.1em;
  color: var(--dui-muted);
}
.dui .dui-tool:is(:hover, [aria-expanded=true]) { background: var(--raised); color: var(--dui-text); }
.dui .dui-close { position: relative; width: 2.2em; margin-inline: auto -0.4em; }
.dui-close::before, .dui-close::after {
  content: ""; position: absolute; inset: calc(50% - 1px) 28%; border-radius: 1px; background: currentColor;
  rotate: 45deg;
}
.dui-close::after { rotate: -45deg; }

.dui-hints {
  display: flex; flex: none; flex-wrap: wrap; gap: 0.3em 1.1em; min-height: 2.5em; padding-top: 0.85em;
  border-top: 1px solid var(--line); color: var(--dui-muted); font-size: 0.8em; contain: inline-size;
}
.dui-hints > span { display: flex; align-items: center; gap: 0.45em; }
.dui-hints > span::after { content: attr(data-words); }
.dui-hints .dui-glyph[data-style=keyboard] {
  background: var(--raised); color: var(--dui-text); box-shadow: inset 0 0 0 1px var(--line);
}
.dui-surface:not([data-active]) .dui-hints, .dui-hints:not(:has(*)) { visibility: hidden; }
.dui:not([data-device=touch]) :is([data-slot=left], [data-slot=right], [data-skin=grid]:not([data-slot])) {
  box-sizing: border-box; padding-bottom: 2.5em;
  & .dui-hints {
    position: absolute; top: calc(100% + 0.5em); inset-inline-end: 0; flex-wrap: nowrap; min-height: 0;
    padding: 0.45em 0.8em; contain: none;
    border: 1px solid var(--line); border-radius: var(--dui-radius); background: var(--dui-surface);
    white-space: nowrap;
  }
  &[data-slot=left] .dui-hints { inset-inline: 0 auto; }
}
.dui[data-device=touch] .dui-hints { display: none; }
.dui-feedback { flex: none; color: var(--dui-warning); font-size: 0.9em; contain: inline-size; }
.dui-feedback:not(:has(*)) { position: absolute; }
.dui-message { display: block; animation: dui-nudge 0.3s; }
@keyframes dui-nudge { 25% { translate: 0.25em; } 75% { translate: -0.25em; } }

.dui-facts { display: flex; flex-wrap: wrap; gap: 0.15em 1em; color: var(--dui-muted); font-size: 0.86em; }
.dui-fact > .dui-figure { color: var(--dui-text); font-weight: 600; }
.dui-fact[data-tone] > .dui-figure { color: var(--tone); }
.dui-meters { display: grid; flex: none; gap: 0.6em; }
.dui-meter { display: grid; grid-template-columns: 1fr auto; align-items: center; gap: 0.3em 1em; font-size: 0.86em; }
.dui-meter-name { display: flex; align-items: center; gap: 0.4em; color: var(--dui-muted); }
.dui-meter > .dui-figure { font-weight: 600; }
.dui-bar {
  grid-column: 1 / -1; flex: none; height: 0.45em; border-radius: 1em; background: var(--line); overflow: hidden;
}
.dui-bar::after {
  content: ""; display: block; width: calc(var(--fill) * 100%); height: 100%; border-radius: inherit;
  background: var(--tone); transition: width 0.1s linear;
}

.dui-card { gap: 0.45em; padding: 0.7em 0.95em; }
.dui-card > .dui-heading { flex: none; }
.dui-card .dui-title { font-size: 1.12em; }
[data-skin=meter] .dui-card { max-width: 20em; }
[data-skin=meter] .dui-bar { min-width: min(13em, 40cqw); }
[data-skin=meter] .dui-card:has(> .dui-list:only-child) { padding: 0.2em; }
[data-skin=meter] .dui-text, [data-skin=tooltip] .dui-text { font-size: 0.9em; }
[data-skin=tooltip] .dui-card { min-width: 10em; max-width: 18em; }
:is([data-skin=tooltip], [data-skin=context-menu]) .dui-frame {
  border-color: color-mix(in srgb, var(--dui-text) 30%, transparent);
}
[data-skin=tooltip] .dui-title { color: var(--tone); }
[data-skin=toast] .dui-card {
  display: grid; gap: 0.1em 0.7em; min-width: 13em; max-width: min(22em, 100%);
  border-inline-start: 3px solid var(--tone);
}
[data-skin=toast] .dui-card:has(> .dui-heading > .dui-icon) { grid-template-columns: auto 1fr; align-items: center; }
[data-skin=toast] .dui-heading { display: contents; }
[data-skin=toast] .dui-heading > .dui-icon { grid-row: 1 / span 2; }
[data-skin=toast] .dui-heading > div:not(:has(*)) { display: none; }
[data-skin=toast] .dui-heading:not(:has(.dui-title, .dui-subtitle)) + .dui-text { grid-row: 1 / span 2; }
[data-skin=toast] .dui-card > :is(.dui-facts, .dui-meters, .dui-list) { grid-column: 1 / -1; }
[data-skin=toast] .dui-title { font: 600 1em / 1.4 var(--dui-font); }
[data-skin=toast] .dui-heading:has(.dui-title) ~ .dui-text { color: var(--dui-muted); font-size: 0.9em; }
[data-place=top] > [data-skin=banner] { margin-top: 13cqh; }
[data-skin=banner] .dui-card {
  width: 46em; padding: 1.1em 12%; border: 0; border-radius: 0; box-shadow: none; text-align: center; gap: 0.2em;
  border-block: 1px solid; border-image: linear-gradient(90deg, transparent 8%, var(--tone), transparent 92%) 1;
  mask: linear-gradient(90deg, transparent, #0005 8%, #000d 20%, #000 32% 68%, #000d 80%, #0005 92%, transparent);
  animation: dui-unfold 0.7s cubic-bezier(0.2, 0.9, 0.3, 1);
}
[data-skin=banner] .dui-heading { flex-direction: column; }
[data-skin=banner] .dui-title {
  color: var(--tone); font-size: clamp(1.5em, 6cqw, 2.4em); font-weight: 400; letter-spacing: 0.06em;
}
[data-skin=banner] .dui-text { color: var(--dui-muted); }
.dui-surface[data-skin=banner] { --dui-motion: 500ms; }
@keyframes dui-unfold { from { clip-path: inset(0 50%); } to { clip-path: inset(0); } }
`;
