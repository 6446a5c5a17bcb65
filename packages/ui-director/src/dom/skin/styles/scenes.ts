/** Dialogue, the wheel and rolls. */
export const SCENES = `
.dui-talk { width: 50em; }
.dui-surface[data-skin=dialogue] { padding-top: 2.3em; box-sizing: border-box; }
.dui-tools {
  position: absolute; bottom: calc(100% + 0.35em); inset-inline-end: 0; display: flex; gap: 0.4em; font-size: 0.84em;
}
.dui .dui-tools > .dui-tool { margin: 0; background: var(--dui-surface); box-shadow: inset 0 0 0 1px var(--line); }
.dui-speech { position: relative; display: flex; gap: 1.2em; min-height: 8.2em; padding: 1.1em 1.3em; }
.dui-speech[data-confirms] { cursor: pointer; }
.dui-portrait {
  display: grid; flex: none; place-items: center; width: 6em; height: 6em; overflow: hidden;
  border-radius: calc(var(--dui-radius) * 0.7); background: var(--raised); box-shadow: 0 0 0 1px var(--line);
}
.dui-portrait > span { font-size: 3.2em; }
.dui-portrait > img.dui-icon { width: 100%; height: 100%; object-fit: cover; }
.dui-said { flex: 1; gap: 0.7em; margin: 0 -0.4em; padding: 0 0.4em; }
.dui-said .dui-title { margin-bottom: 0.25em; color: var(--tone); font-size: 1.25em; }
.dui-said .dui-text { font-size: 1.1em; }
.dui-speech:has(> .dui-cue) > .dui-said { margin-bottom: 1.3em; }
.dui-choices:not(:has(*)) { display: none; }
.dui-talk[data-typing] :is(.dui-choices, .dui-cue) { visibility: hidden; }
.dui .dui-cue {
  position: absolute; inset-inline-end: 0.6em; bottom: 0.3em; display: flex; align-items: center; gap: 0.55em;
  padding: 0.6em 0.9em; color: var(--dui-muted); font-size: 0.86em;
}
.dui .dui-cue[data-focused] { color: var(--dui-accent); }
.dui-cue::after {
  content: ""; border: 0.35em solid transparent; border-top: 0.45em solid var(--dui-accent); border-bottom: 0;
  animation: dui-bob 1.1s ease-in-out infinite;
}
@keyframes dui-bob { 50% { translate: 0 0.22em; } }
.dui-history {
  flex: none; flex-direction: column-reverse; max-height: 42cqh; padding: 1em 1.3em;
  border-bottom: 1px solid var(--line); border-radius: var(--dui-radius) var(--dui-radius) 0 0;
  background: var(--sunken); color: var(--dui-muted);
}
.dui-history > div { display: grid; gap: 0.45em; overflow-wrap: anywhere; }
.dui-history [data-chosen] { color: var(--dui-accent); font-style: italic; }
.dui-speaker { margin-inline-end: 0.3em; color: var(--dui-text); font-weight: 600; }
@container dui (width < 34em) {
  .dui-speech { padding: 0.9em 1em; }
  .dui-portrait { position: absolute; top: -2.3em; width: 4.4em; height: 4.4em; z-index: 1; }
  .dui-portrait > span { font-size: 2.4em; }
  .dui-portrait + .dui-said .dui-title { margin-inline-start: 4.1em; margin-bottom: 0.4em; }
  .dui-portrait + .dui-said:not(:has(.dui-title)) { margin-top: 1.6em; }
  .dui-said .dui-text { font-size: 1.04em; }
  .dui-history { padding-bottom: 2.8em; }
}

.dui-wheel {
  --size: min(23em, 88cqmin); --slice: calc(1turn / var(--count));
  position: relative; display: grid; place-items: center; width: var(--size); height: var(--size); border-radius: 50%;
  background: var(--dui-surface); box-shadow: inset 0 0 0 1px var(--line), var(--shadow); text-align: center;
}
.dui-wheel::before, .dui-wheel::after {
  content: ""; position: absolute; inset: 0; border-radius: 50%; pointer-events: none;
}
.dui-wheel::before {
  background: repeating-conic-gradient(from calc(var(--slice) / 2 - 0.2deg), var(--line) 0 0.4deg, transparent 0.6deg var(--slice));
}
.dui-wheel[data-aimed]::after {
  background: radial-gradient(closest-side, transparent 30%, color-mix(in srgb, var(--dui-accent) 24%, transparent) 97.5%, var(--dui-accent) 98%);
  mask: conic-gradient(from calc(var(--slice) * (var(--aim) - 0.5)), #000 var(--slice), transparent 0);
}
.dui-hub {
  position: relative; z-index: 1; display: grid; align-content: center; width: 39%; height: 39%; padding: 0.6em;
  overflow: hidden; border: 3px solid transparent; border-radius: 50%;
  background: linear-gradient(var(--sunken) 0 0) padding-box, conic-gradient(var(--dui-accent) calc(var(--fill) * 1turn), var(--raised) 0) border-box;
}
.dui-hub .dui-title { font-size: 1.1em; }
.dui .dui-skin .dui-wheel > .dui-spoke {
  --turn: calc(var(--slice) * var(--at));
  position: absolute; z-index: 1; display: grid; place-content: center; justify-items: center; gap: 0.2em;
  width: min(28%, 190% / var(--count)); height: min(28%, 190% / var(--count)); border-radius: 30%; background: none;
  box-shadow: none; text-align: center;
  translate: calc(sin(var(--turn)) * var(--size) * 0.345) calc(cos(var(--turn)) * var(--size) * -0.345);
}
.dui-spoke > .dui-icon { font-size: 1.6em; }
.dui-spoke > .dui-label { font-size: 0.86em; line-height: 1.15; overflow-wrap: normal; }
.dui-spoke[data-focused] > .dui-label { color: var(--dui-accent); }
.dui-spoke[aria-disabled] > .dui-label { opacity: 0.5; }
.dui .dui-wheel > .dui-close {
  position: absolute; top: 0; inset-inline-end: 0; margin: 0; background: var(--dui-surface);
  box-shadow: inset 0 0 0 1px var(--line);
}

[data-place=top] > [data-skin=roll] { margin-top: 7cqh; }
.dui-roll { min-width: min(19em, 100%); max-width: min(30em, 100%); gap: 0.7em; padding: 0.9em 1.1em; }
.dui-roll > .dui-facts { justify-content: center; }
.dui-dice { display: flex; flex-wrap: wrap; justify-content: center; gap: 0.6em; padding-block: 0.3em; }
.dui-die {
  display: grid; place-items: center; min-width: 2.1em; height: 2.1em; border-radius: 0.36em;
  background: var(--dui-text); color: var(--dui-surface);
  box-shadow: inset 0 -0.14em #0003; font: 700 1.5em / 1 var(--dui-title-font);
  animation: dui-tumble 0.55s calc(min(var(--at), 8) * 70ms) cubic-bezier(0.2, 1.3, 0.4, 1) backwards;
}
.dui-die:is([data-sides="8"], [data-sides="10"], [data-sides="12"], [data-sides="20"]) {
  height: 2.3em; border-radius: 0; clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  box-shadow: none;
}
.dui-die[data-dropped] {
  background: var(--raised); color: var(--dui-muted); text-decoration: line-through; scale: 0.82;
}
@keyframes dui-tumble { from { transform: translateY(-0.9em) rotate(-260deg) scale(0.3); } }
.dui-result {
  display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.5em; padding-top: 0.5em;
  border-top: 1px solid var(--line);
}
.dui-total { font: 700 1.7em / 1.1 var(--dui-title-font); }
.dui-verdict {
  margin-inline-start: auto; padding-inline-start: 1em; color: var(--tone); font-weight: 700; letter-spacing: 0.1em;
  text-transform: uppercase; animation: dui-stamp 0.3s 0.5s ease-out backwards;
}
@keyframes dui-stamp { from { transform: scale(0); } 70% { transform: scale(1.2); } }
`;
