const THEME = /* css */ `
:host {
  all: initial; position: fixed; z-index: 2147483647; display: block; color-scheme: dark; direction: ltr;
  --back: #14161c; --raised: #1c1f27; --hover: #272b36; --line: #30353f; --text: #e3e6ee; --dim: #9ba3b5;
  --good: #74d99f; --bad: #ff9191; --warn: #f2c46d; --accent: #86b7ff; --plain: #aab2c3;
  --mono: 12px/1.55 ui-monospace, SFMono-Regular, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
}
:host([hidden]) { display: none; }
:host([data-dock=top]) { inset: 0 0 auto; height: min(var(--size), 100%); }
:host([data-dock=bottom]) { inset: auto 0 0; height: min(var(--size), 100%); }
:host([data-dock=left]) { inset: 0 auto 0 0; width: min(var(--size), 100%); }
:host([data-dock=right]) { inset: 0 0 0 auto; width: min(var(--size), 100%); }
[data-kind] { --kind: var(--plain); }
[data-kind=timeline] { --kind: var(--text); }
[data-kind=ui] { --kind: #86b7ff; }
[data-kind=interaction] { --kind: #5fd6c6; }
[data-kind=dialogue] { --kind: #c9a6ff; }
[data-kind=inventory] { --kind: #f2c46d; }
[data-kind=probability] { --kind: #ff9ccb; }
[data-kind=signals] { --kind: #b4dd70; }
[data-kind=custom] { --kind: #ffab7a; }
.good { --tone: var(--good); } .bad { --tone: var(--bad); } .warn { --tone: var(--warn); }
.accent { --tone: var(--accent); } .plain { --tone: var(--plain); }
* { box-sizing: border-box; scrollbar-width: thin; scrollbar-color: var(--line) transparent; }
h2, p, ol, dl, dd { margin: 0; padding: 0; list-style: none; }
button, input, select { font: inherit; color: inherit; background: none; border: 0; padding: 0; text-align: left; }
button:enabled, .opens { cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
b { font-weight: 600; }
code, time, .tree { font: var(--mono); }
.dim, time, .key, dt, th, .empty { color: var(--dim); }
`;

const FRAME = /* css */ `
.panel {
  display: flex; flex-direction: column; height: 100%; container-type: inline-size; outline: 0;
  font: 12.5px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; color: var(--text);
  background: var(--back); box-shadow: 0 0 0 1px var(--line), 0 0 24px #0008;
}
.panel:focus-within { box-shadow: 0 0 0 1px var(--accent), 0 0 24px #0008; }
.resize { position: absolute; z-index: 2; inset: 0 auto 0 -3px; width: 7px; cursor: ew-resize; touch-action: none; }
:host([data-dock=left]) .resize { inset: 0 -3px 0 auto; }
:host([data-dock=top]) .resize { inset: auto 0 -3px; }
:host([data-dock=bottom]) .resize { inset: -3px 0 auto; }
.resize[aria-orientation=horizontal] { width: auto; height: 7px; cursor: ns-resize; }
.resize:hover { background: var(--accent); }
header { display: flex; flex-wrap: wrap-reverse; background: var(--raised); border-bottom: 1px solid var(--line); }
.tabs { display: flex; flex: 100 1 auto; flex-wrap: wrap; padding-left: 4px; }
[role=tab] { padding: 9px 8px 7px; border-bottom: 2px solid transparent; color: var(--dim); overflow-wrap: anywhere; }
[role=tab]:hover { color: var(--text); }
[role=tab][aria-selected=true] { color: var(--kind); border-color: var(--kind); }
.controls { display: flex; flex: 1 1 auto; align-items: center; gap: 4px; min-width: 0; padding: 5px 6px 5px 10px; }
input, select {
  height: 25px; padding: 0 7px; border: 1px solid var(--line); border-radius: 5px; background: var(--back);
}
input { flex: 1; width: 170px; min-width: 0; margin-right: 6px; }
input::placeholder { color: var(--dim); }
select { max-width: 130px; }
.dock, .close { flex: none; display: grid; place-items: center; width: 24px; height: 24px; color: var(--dim); }
.dock::before { content: ''; box-sizing: border-box; width: 14px; height: 12px; border: 1px solid; border-radius: 2px; }
.dock.left::before { border-left-width: 5px; }
.dock.right::before { border-right-width: 5px; }
.dock.top::before { border-top-width: 5px; }
.dock.bottom::before { border-bottom-width: 5px; }
.dock[aria-pressed=true] { color: var(--accent); }
.close { font-size: 18px; line-height: 1; }
.dock:hover, .close:hover, .pager button:enabled:hover { background: var(--hover); border-radius: 5px; }
.tab { flex: 1; min-height: 0; overflow: auto; overscroll-behavior: contain; }
`;

const PARTS = /* css */ `
.cards { display: grid; grid-template-columns: minmax(0, 1fr); align-items: start; gap: 10px; padding: 10px; }
.stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; }
.card { background: var(--raised); border: 1px solid var(--line); border-radius: 7px; overflow: hidden; }
h2 { padding: 6px 10px; font-size: inherit; font-weight: 600; border-bottom: 1px solid var(--line); }
h2 .dim { margin-left: 4px; font-weight: 400; }
.empty { padding: 12px 10px; }
dl {
  display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: baseline; gap: 4px 14px; padding: 8px 10px;
}
dd, h2 { overflow-wrap: anywhere; }
.badge {
  display: inline-block; margin-right: 3px; padding: 0 6px; border-radius: 4px; font-size: 11.5px; font-weight: 400;
  color: var(--tone); background: color-mix(in srgb, var(--tone) 14%, transparent);
}
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; }
th { font-size: 11.5px; font-weight: 400; text-align: left; white-space: nowrap; }
th, td { padding: 3px 10px; }
td .badge { white-space: nowrap; }
tbody tr, dl + .scroll { border-top: 1px solid var(--line); }
.opens:hover, button.fold:hover, .inputs li > button:hover { background: var(--hover); }
.handle, thead td { width: 20px; padding: 0 0 0 4px; }
.detail { background: var(--back); }
.fold { display: block; width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.fold::before {
  content: ''; display: inline-block; flex: none; width: 6px; height: 8px; margin: 0 4px;
  background: var(--dim); clip-path: polygon(0 0, 100% 50%, 0 100%);
}
.fold[aria-expanded=true]::before { rotate: 90deg; }
.tree { display: grid; grid-template-columns: minmax(0, 1fr); padding: 4px 6px; }
.tree .tree { margin-left: 6px; padding: 0 0 0 8px; border-left: 1px solid var(--line); }
.leaf { padding-left: 14px; overflow-wrap: anywhere; }
.key { color: #b7c6e8; }
.value.string { color: #b4dd9a; } .value.number { color: var(--warn); } .value.boolean { color: #c9a6ff; }
.pager {
  position: sticky; bottom: 0; grid-column: 1 / -1; display: flex; align-items: center; padding: 2px 10px;
  color: var(--dim); background: var(--raised); border-top: 1px solid var(--line);
}
.pager span { flex: 1; }
.pager button { width: 26px; height: 24px; font-size: 15px; text-align: center; color: var(--text); }
.pager button:disabled { opacity: 0.3; }
.event > .fold, .inputs li > button { display: flex; align-items: center; gap: 8px; width: 100%; padding: 3px 10px; }
.event > .fold::before { margin: 0; }
.event > .tree { margin: 0 10px 6px 24px; border-left: 2px solid var(--kind); }
.event b, .inputs b { flex: none; max-width: 50%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.summary { flex: 1; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; color: #c2c8d6; }
.refusal > button :is(b, .summary) { color: var(--bad); }
.found > .fold { box-shadow: inset 2px 0 var(--warn); background: #f2c46d12; }
@container (min-width: 900px) {
  .cards { grid-template-columns: repeat(6, minmax(0, 1fr)); }
  .cards > * { grid-column: span 2; }
  .cards > [data-span='1.5'] { grid-column: span 3; }
  .cards > [data-span='2'] { grid-column: span 4; }
  .cards > :is([data-span='3'], .pager, .empty) { grid-column: 1 / -1; }
}
`;

const TIMELINE = /* css */ `
.timeline { display: grid; grid-template: auto minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr); height: 100%; }
.toolbar {
  grid-column: 1 / -1; display: flex; flex-wrap: wrap; align-items: center; gap: 4px; padding: 6px 10px;
  border-bottom: 1px solid var(--line);
}
.tool {
  padding: 1px 9px; border: 1px solid var(--line); border-radius: 5px; background: var(--raised); font-weight: 400;
}
.tool:hover, .chip:hover { background: var(--hover); }
.tool.on, .tool[aria-pressed=true] { color: var(--warn); border-color: var(--warn); }
.tool + .chip { margin-left: 8px; }
.chip { padding: 2px 6px; border-radius: 5px; color: var(--kind); }
.chip::before, .dots i, .source::before {
  content: ''; display: inline-block; box-sizing: border-box; width: 7px; height: 7px; border-radius: 50%;
  border: 1px solid var(--kind); background: var(--kind);
}
.chip::before, .source::before { margin: 0 6px 1px 0; }
.chip[aria-pressed=false] { color: var(--dim); text-decoration: line-through; }
.chip[aria-pressed=false]::before { background: none; }
.count { margin-left: auto; }
.inputs, .effects { overflow: auto; overscroll-behavior: contain; }
.inputs { border-bottom: 1px solid var(--line); }
.inputs li { border-bottom: 1px solid #20242d; }
.inputs li > button[aria-current=true] { background: #212c40; box-shadow: inset 2px 0 var(--accent); }
.dots { display: flex; gap: 3px; }
.size { min-width: 18px; text-align: right; color: var(--dim); }
.effects h2 {
  position: sticky; top: 0; z-index: 1; display: flex; align-items: center; gap: 4px; background: var(--back);
}
.effects h2 .dim { flex: 1; }
.chain .event > .fold { padding-block: 2px; }
.source { flex: none; width: 92px; overflow: hidden; text-overflow: ellipsis; color: var(--kind); }
@container (min-width: 900px) {
  .timeline { grid-template: auto minmax(0, 1fr) / minmax(0, 9fr) minmax(0, 11fr); }
  .inputs { border-bottom: 0; border-right: 1px solid var(--line); }
}
`;

const DRAWINGS = /* css */ `
svg text { fill: var(--text); }
svg .legend, .odds text { font: 11px system-ui, sans-serif; fill: var(--dim); }
.map { display: block; width: 100%; max-height: 290px; }
.ring { fill: none; stroke: #3c4250; stroke-dasharray: 3 3; }
.facing { fill: var(--accent); opacity: 0.12; }
.player { fill: var(--accent); stroke: var(--back); stroke-width: 1.5; }
.target circle { fill: var(--tone); fill-opacity: 0.3; stroke: var(--tone); }
.target.good circle { fill-opacity: 1; }
.target text {
  font-size: 10px; text-anchor: middle; fill: var(--tone); stroke: var(--raised); stroke-width: 3; paint-order: stroke;
}
.level { white-space: nowrap; }
progress {
  width: 40px; height: 5px; margin-right: 4px; vertical-align: 2px; appearance: none; border: 0; --tone: var(--accent);
  background: var(--line);
}
progress.full { --tone: var(--warn); }
progress::-webkit-progress-bar { background: var(--line); }
progress::-webkit-progress-value { background: var(--tone); }
progress::-moz-progress-bar { background: var(--tone); }
.die {
  display: inline-block; min-width: 20px; margin: 1px 3px 1px 0; padding: 0 3px; text-align: center;
  border: 1px solid #525a6c; border-radius: 4px;
}
.die.dropped { color: var(--dim); border-style: dashed; text-decoration: line-through; }
.odds { display: flex; align-items: center; gap: 0 12px; padding-top: 3px; white-space: nowrap; }
.odds .dim { display: block; }
@container (max-width: 760px) {
  .odds { flex-direction: column; align-items: start; font-size: 11px; }
  .odds .dim { display: none; }
}
.odds svg { flex: none; }
.odds rect { fill: #4a5162; }
.odds .meets { fill: #3f8563; }
.odds .rolled { fill: #ff9ccb; }
.graph {
  display: block; width: calc(100% - 20px); min-width: 570px; max-width: 780px; margin: 6px auto; font: var(--mono);
}
.graph rect { fill: var(--back); stroke: #444b5b; }
.graph path { fill: none; stroke: var(--kind); stroke-width: 1.3; opacity: 0.6; }
.graph:has(.node:hover) path { opacity: 0.12; }
.graph .node:hover path { opacity: 1; stroke-width: 2; }
.graph .node:hover rect { stroke: var(--text); }
.director rect { stroke: var(--kind); }
.director text { fill: var(--kind); }
`;

/** The panel's style sheet. */
export const STYLES: string = [THEME, FRAME, PARTS, TIMELINE, DRAWINGS].join('');
