/** The variables that a game may set, with no specificity so that any rule overrides them, and the look of text. */
export const THEME = `
:where(:root, :host) {
  --dui-font: system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
  --dui-title-font: "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Liberation Serif", serif;
  --dui-font-size: clamp(15px, 2.25cqmin, 30px);
  --dui-text: #f1ede4;
  --dui-muted: #a9b2c1;
  --dui-surface: #121823;
  --dui-accent: #ecc277;
  --dui-on-accent: #1d1505;
  --dui-success: #8ad8a0;
  --dui-warning: #f4b667;
  --dui-danger: #ff948a;
  --dui-backdrop: #04070cb0;
  --dui-radius: 0.7em;
  --dui-cell: 3.9em;
  --dui-motion: 160ms;
}
.dui {
  --tone: var(--dui-accent);
  --line: color-mix(in srgb, var(--dui-text) 13%, transparent);
  --raised: color-mix(in srgb, var(--dui-text) 6%, var(--dui-surface));
  --sunken: color-mix(in srgb, #000 26%, var(--dui-surface));
  --shadow: 0 0.1em 0.3em #0006, 0 1em 2.6em -0.4em #000a;
  color: var(--dui-text);
  font: 400 1em / 1.4 var(--dui-font);
  text-align: start;
  -webkit-tap-highlight-color: transparent;
}
.dui [data-tone=neutral] { --tone: var(--dui-muted); }
.dui [data-tone=accent] { --tone: var(--dui-accent); }
.dui [data-tone=success] { --tone: var(--dui-success); }
.dui [data-tone=warning] { --tone: var(--dui-warning); }
.dui [data-tone=danger] { --tone: var(--dui-danger); }
:is(.dui-skin, .dui-touch, .dui-ghost) { -webkit-user-select: none; user-select: none; -webkit-touch-callout: none; }
:where(.dui-skin, .dui-touch, .dui-ghost) * { box-sizing: border-box; }
.dui :where(.dui-skin, .dui-touch, .dui-ghost) :where(button, input, p) {
  margin: 0; padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: inherit; outline: 0;
}
.dui :where(.dui-skin button) { cursor: pointer; touch-action: manipulation; }

.dui-title { font: 600 1.32em / 1.2 var(--dui-title-font); letter-spacing: 0.01em; }
.dui-subtitle, .dui-note { display: block; color: var(--dui-muted); font-size: 0.86em; }
.dui-title, .dui-subtitle, .dui-note, .dui-text, .dui-label { overflow-wrap: anywhere; }
.dui-text { line-height: 1.5; white-space: pre-line; unicode-bidi: plaintext; }
.dui-figure { font-variant-numeric: tabular-nums; unicode-bidi: plaintext; }
.dui-untyped { visibility: hidden; }
.dui-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.dui-icon {
  display: inline-grid; place-items: center; flex: none; min-width: 1.3em; height: 1.3em; line-height: 1;
  vertical-align: -0.28em; font-style: normal;
}
img.dui-icon { width: 1.3em; object-fit: contain; }
.dui [data-mark~=b] { font-weight: 700; }
.dui [data-mark~=i] { font-style: italic; }
.dui [data-mark~=u] { text-decoration: underline; }
.dui [data-mark~=s] { text-decoration: line-through; }
.dui :is([data-mark~=item], [data-mark~=accent]) { color: var(--dui-accent); }
.dui :is([data-mark~=wave], [data-mark~=shake]) { position: relative; }
.dui [data-mark~=wave] { animation: dui-wave 1.4s ease-in-out infinite; }
.dui [data-mark~=shake] { animation: dui-shake 0.22s linear infinite; }
@keyframes dui-wave { 0%, 100% { top: 0.08em; } 50% { top: -0.12em; } }
@keyframes dui-shake { 0%, 100% { top: 0; left: 0.05em; } 33% { top: 0.05em; left: -0.05em; } 66% { top: -0.05em; left: 0; } }

.dui-glyph {
  display: inline-grid; place-items: center; flex: none; min-width: 1.85em; height: 1.85em; padding: 0 0.45em;
  border-radius: 0.4em; background: var(--dui-text); color: var(--dui-surface); box-shadow: inset 0 -0.16em #0004;
  font: 700 0.8em / 1 var(--dui-font); vertical-align: 0.1em; white-space: nowrap; direction: ltr;
}
.dui-glyph:not([data-style=keyboard]) {
  border-radius: 1em; background: var(--sunken); color: var(--dui-text); box-shadow: inset 0 0 0 0.12em currentColor;
}
.dui-glyph[data-style=touch] { padding: 0; }
.dui-glyph[data-style=xbox][data-input=PadSouth], .dui-glyph[data-style=playstation][data-input=PadNorth] {
  color: #7fdc8c;
}
.dui-glyph:is([data-style=xbox], [data-style=playstation])[data-input=PadEast] { color: #ff8f87; }
.dui-glyph[data-style=xbox][data-input=PadWest], .dui-glyph[data-style=playstation][data-input=PadSouth] {
  color: #86bdff;
}
.dui-glyph[data-style=xbox][data-input=PadNorth] { color: #ffd964; }
.dui-glyph[data-style=playstation][data-input=PadWest] { color: #f3a0dd; }

@media (prefers-reduced-motion: reduce) {
  .dui-surface, .dui-surface::before, .dui-body, .dui-skin *, .dui-skin ::before, .dui-skin ::after {
    animation: none !important; transition: none !important;
  }
}
@media (forced-colors: active) {
  .dui-skin [data-focused] { outline: 3px solid Highlight !important; outline-offset: -3px; }
  .dui-bar, .dui-switch, .dui-slider, .dui-close, .dui-lock { forced-color-adjust: none; }
}
`;
