/** What stands over things in the world: prompts, menus and labels. */
export const WORLD = `
.dui-menu { min-width: 10em; max-width: min(22em, 100%); gap: 0.15em; padding: 0.3em; }
.dui-menu > :is(.dui-heading, .dui-text, .dui-meters, .dui-bar, .dui-feedback:has(*)) {
  flex: none; margin: 0.3em 0.6em 0.15em;
}
.dui-menu .dui-title { color: var(--tone); font-size: 1.08em; }
.dui-menu > .dui-text { color: var(--dui-muted); font-size: 0.9em; }
.dui-menu .dui-list { gap: 0.1em; }
.dui .dui-menu .dui-entry { min-height: 2.3em; padding: 0.3em 0.6em; background: none; }
.dui[data-device=touch] .dui-menu .dui-entry { min-height: 2.9em; }
[data-skin=prompt] .dui-entry { pointer-events: auto; }
.dui[data-device=touch] [data-skin=prompt] .dui-entry { margin-top: 0.15em; background: var(--raised); }
.dui-entry > .dui-glyph[data-style=touch] { order: 1; }
[data-place=bottom] > [data-skin=prompt] { margin-bottom: 16cqh; }
[data-place=anchored] > [data-skin=prompt] .dui-menu { margin-bottom: 0.9em; }
[data-place=anchored] > [data-skin=prompt] .dui-menu::after {
  content: ""; position: absolute; left: calc(50% - 0.35em); bottom: calc(-0.35em - 1px); box-sizing: border-box;
  width: 0.7em; height: 0.7em; rotate: 45deg;
  border: solid var(--line); border-width: 0 1px 1px 0; background: var(--dui-surface);
}

.dui-surface[data-skin=label] { contain: layout style; }
.dui-plate {
  display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0.1em 0.45em; max-width: 16em;
  padding: 0.2em 0.7em;
  border-radius: 0.9em; background: color-mix(in srgb, var(--dui-surface) 88%, transparent); font-size: 0.84em;
  text-align: center;
}
.dui-plate:has(.dui-meters, .dui-bar) { flex-direction: column; padding-bottom: 0.5em; border-radius: 0.5em; }
.dui-name { font-weight: 600; }
[data-tone] > .dui-plate > :is(.dui-name, .dui-icon) { color: var(--tone); }
.dui-name ~ .dui-caption { color: var(--dui-muted); font-size: 0.9em; }
.dui-plate > :is(.dui-meters, .dui-bar) { align-self: stretch; min-width: 5em; gap: 0.2em; }
.dui-plate .dui-meter:has(.dui-bar) > :not(.dui-bar) { display: none; }
[data-clamped] .dui-plate { position: relative; margin: 1.4em; }
[data-clamped] .dui-plate::after {
  content: ""; position: absolute; left: calc(50% + cos(var(--dui-angle)) * (50% + 0.7em) - 0.3em);
  top: calc(50% + sin(var(--dui-angle)) * (50% + 0.7em) - 0.4em);
  width: 0.6em; height: 0.8em; background: var(--tone); clip-path: polygon(0 0, 100% 50%, 0 100%);
  rotate: var(--dui-angle);
}
.dui-float {
  display: flex; align-items: center; gap: 0.25em; font-size: 1.4em; font-weight: 800;
  animation: dui-rise var(--life) ease-out forwards;
  text-shadow: 0 0 2px #000, 0 0 2px #000, 0 0 2px #000, 0 2px 6px #000;
}
[data-tone] > .dui-float { color: var(--tone); }
@keyframes dui-rise { 0% { transform: scale(1.5); } 12% { transform: scale(1); } 70% { opacity: 1; } 100% { transform: translateY(-2em); opacity: 0; } }
`;
