/** Rows, fields, tabs and cells. */
export const ENTRIES = `
.dui-list {
  position: relative; display: grid; grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  grid-auto-rows: minmax(var(--row, 0px), auto); gap: 0.3em;
}
.dui-list:is([data-layout=row], [data-layout=tabs]) { display: flex; flex-wrap: wrap; gap: 0.5em; }
.dui-list:is([data-layout=row], [data-layout=tabs]) > * { flex: 1 1 auto; }
.dui-item { display: flex; flex-direction: column; justify-content: flex-end; min-width: 0; }
.dui-section {
  padding: 0.8em 0.1em 0.4em; color: var(--dui-muted); font-size: 0.74em; font-weight: 600; letter-spacing: 0.12em;
  text-transform: uppercase;
}
.dui-item:first-child > .dui-section { padding-top: 0; }
.dui .dui-entry {
  position: relative; display: flex; flex: 1 0 auto; align-items: center; gap: 0.65em; min-height: 2.6em;
  padding: 0.45em 0.85em;
  border-radius: calc(var(--dui-radius) * 0.65); background: var(--raised);
  transition: box-shadow calc(var(--dui-motion) / 2);
}
.dui-words { display: grid; flex: 1; gap: 0.15em; min-width: 0; }
.dui-entry > .dui-icon { font-size: 1.2em; }
.dui .dui-entry[data-tone] .dui-label, .dui-about > [data-tone] { color: var(--tone); }
.dui .dui-entry[aria-current] .dui-label { color: var(--dui-accent); font-weight: 600; }
.dui .dui-entry[data-chosen] .dui-label { color: var(--dui-muted); }
.dui .dui-entry:is([aria-disabled], [data-disabled]) .dui-label {
  color: color-mix(in srgb, var(--dui-muted) 82%, var(--dui-surface));
}
.dui .dui-entry:is([aria-disabled], [data-disabled]) { background: var(--sunken); }
.dui .dui-skin [aria-disabled] { cursor: not-allowed; }
.dui [aria-disabled] > :is(.dui-icon, .dui-glyph) { opacity: 0.4; filter: grayscale(0.7); }
.dui .dui-skin :is(.dui-entry, .dui-cell, .dui-spoke)[data-focused] {
  background: color-mix(in srgb, var(--dui-accent) 15%, var(--dui-surface));
  box-shadow: inset 0 0 0 1.5px var(--dui-accent), 0 0 0.7em -0.25em var(--dui-accent);
}
.dui [data-carried] > * { opacity: 0.3; }
.dui-entry::after {
  content: ""; position: absolute; inset: auto 0.5em 0.1em; height: 3px; border-radius: 2px;
  background: var(--dui-accent);
  scale: var(--fill, 0) 1; transform-origin: 0;
}
.dui-entry:dir(rtl)::after { transform-origin: 100%; }
.dui-reason { color: var(--dui-warning); }
.dui-detail { flex: none; max-width: 55%; color: var(--dui-muted); text-align: end; }
.dui-price { color: var(--dui-accent); font-weight: 600; white-space: nowrap; }
.dui-price::before {
  content: ""; display: inline-block; width: 0.7em; height: 0.7em; margin-inline-end: 0.25em; border-radius: 50%;
  background: currentColor; box-shadow: inset -0.1em -0.1em #0005;
}
.dui-tag {
  flex: none; padding: 0.1em 0.6em; border: 1px solid var(--line); border-radius: 1em; color: var(--dui-muted);
  font-size: 0.76em;
}
.dui-check {
  padding: 0.15em 0.55em; margin-inline-end: 0.25em; border-radius: 0.35em;
  background: color-mix(in srgb, var(--tone) 16%, var(--dui-surface));
  color: var(--tone); font-size: 0.8em; font-weight: 700; letter-spacing: 0.03em; vertical-align: 0.08em;
  white-space: nowrap;
}
.dui-lock {
  position: relative; flex: none; width: 0.85em; height: 0.65em; margin-top: 0.4em; border-radius: 0.14em;
  background: var(--dui-muted);
}
.dui-lock::before {
  content: ""; position: absolute; inset: -0.42em 0.14em 100%; border: 0.12em solid var(--dui-muted); border-bottom: 0;
  border-radius: 0.3em 0.3em 0 0;
}
.dui-recipe { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3em; margin-block: 0.15em; font-size: 0.8em; }
.dui-part {
  display: flex; align-items: center; gap: 0.35em; padding: 0.15em 0.5em; border: 1px solid var(--line);
  border-radius: 0.4em; color: var(--dui-muted);
}
.dui-part[data-tool] { border-style: dashed; }
.dui-part[data-tone] { color: var(--tone); }
.dui-yields::before { content: "›"; color: var(--dui-muted); font-size: 1.3em; line-height: 1; }
:is([data-skin=modal] .dui-entry, .dui-buttons > .dui-entry):not(:has(input, .dui-switch, .dui-detail, .dui-note, .dui-icon)) > .dui-words {
  text-align: center;
}
.dui-buttons { display: flex; flex: none; flex-wrap: wrap; gap: 0.4em; contain: inline-size; }

.dui .dui-field {
  width: 52%; min-width: 0; padding: 0.3em 0.6em; border: 1px solid var(--line); border-radius: 0.35em;
  background: var(--sunken); font-size: max(1em, 16px); -webkit-user-select: text; user-select: text;
  caret-color: var(--dui-accent);
}
.dui .dui-field[type=number] { width: 6em; }
.dui-field::placeholder { color: var(--dui-muted); }
.dui .dui-slider {
  width: 42%; height: 1.6em; appearance: none; cursor: pointer; touch-action: pan-y;
  background: linear-gradient(var(--towards, 90deg), var(--dui-accent) calc(var(--fill) * 100%), var(--line) 0) center / 100% 0.28em no-repeat;
}
.dui-slider:dir(rtl) { --towards: 270deg; }
.dui-slider::-webkit-slider-thumb {
  width: 1.05em; height: 1.05em; border-radius: 50%; appearance: none; background: var(--dui-text);
}
.dui-slider::-moz-range-thumb {
  width: 1.05em; height: 1.05em; border: 0; border-radius: 50%; background: var(--dui-text);
}
.dui-slider + .dui-detail { min-width: 2em; }
.dui-switch {
  flex: none; width: 2.5em; height: 1.4em; padding: 0.2em; border-radius: 1em;
  background: color-mix(in srgb, var(--dui-text) 22%, transparent);
}
.dui-switch::after {
  content: ""; display: block; width: 1em; height: 1em; border-radius: 50%; background: var(--dui-text);
  transition: margin var(--dui-motion);
}
[aria-checked=true] > .dui-switch { background: var(--dui-accent); }
[aria-checked=true] > .dui-switch::after { margin-inline-start: 1.1em; background: var(--dui-on-accent); }

.dui-tabs { display: flex; flex: none; align-items: center; gap: 0.5em; border-bottom: 1px solid var(--line); }
.dui-tabs > [role=tablist] { display: flex; flex: 1; overflow-x: auto; scrollbar-width: none; }
.dui .dui-tab {
  display: flex; flex: 1 0 auto; justify-content: center; gap: 0.4em; padding: 0.6em 0.8em; color: var(--dui-muted);
}
.dui .dui-tab:hover { color: var(--dui-text); }
.dui .dui-tab[aria-selected=true] { color: var(--dui-accent); box-shadow: inset 0 -2px var(--dui-accent); }

.dui-cells {
  --size: min(var(--dui-cell), (var(--room) - 3em) / var(--columns) - 0.3em);
  position: relative; display: grid; grid-template-columns: repeat(var(--columns), var(--size));
  grid-auto-rows: var(--size); gap: 0.3em; justify-content: center;
}
.dui .dui-cell {
  position: relative; display: grid; place-items: center; min-width: 0; min-height: 0; overflow: hidden;
  border-radius: calc(var(--dui-radius) * 0.6); background: var(--raised); box-shadow: inset 0 0 0 1px var(--line);
  text-align: center;
}
.dui .dui-cell[data-tone] {
  background: color-mix(in srgb, var(--tone) 12%, var(--dui-surface));
  box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--tone) 45%, transparent);
}
.dui .dui-cell[data-empty] { background: var(--sunken); box-shadow: inset 0 0 0 1px var(--raised); cursor: default; }
.dui .dui-cell[data-empty] > .dui-icon { opacity: 0.2; }
.dui .dui-skin [data-draggable] { cursor: grab; touch-action: pan-y; }
.dui .dui-scroll:not([data-overflows]) > .dui-cells > [data-draggable] { touch-action: none; }
.dui .dui-cell[data-carried] { outline: 1.5px dashed var(--dui-accent); outline-offset: -0.3em; }
.dui-cell > .dui-icon { max-width: 100%; font-size: calc(var(--size, var(--dui-cell)) * 0.48 * var(--span, 1)); }
.dui-cell-name {
  max-height: 3.6em; padding: 0 0.25em; overflow: hidden; font-size: 0.72em; line-height: 1.2; overflow-wrap: anywhere;
}
.dui-cell > :is(.dui-quantity, .dui-price, .dui-slot-name) {
  position: absolute; padding: 0 0.3em; border-radius: 0.3em; font-size: 0.74em; line-height: 1.35; white-space: nowrap;
}
.dui-cell > .dui-quantity { inset-inline-end: 0.25em; bottom: 0.25em; background: var(--sunken); font-weight: 700; }
.dui-cell > .dui-price { inset-inline-start: 0.25em; top: 0.25em; background: var(--sunken); }
.dui-cell > .dui-slot-name { bottom: 0.2em; color: var(--dui-muted); font-size: 0.66em; }
.dui-cell:has(.dui-slot-name) > .dui-icon { margin-bottom: 0.3em; }
.dui-equipped {
  position: absolute; top: 0.35em; inset-inline-end: 0.35em; width: 0.45em; height: 0.45em;
  background: var(--dui-accent); rotate: 45deg;
}
.dui-about { display: flex; flex: none; flex-direction: column; height: 4em; overflow: hidden; contain: inline-size; }
.dui-about > .dui-label { font-weight: 600; }
.dui-frame[data-over-world] { outline: 2px dashed var(--dui-danger); outline-offset: 0.4em; }
@container dui (height < 30em), (width < 40em) {
  .dui-about { height: 2.6em; }
  .dui-window { gap: 0.5em; padding-block: 0.7em; }
}
`;
