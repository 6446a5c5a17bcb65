import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Entry } from '../../api/view';
import { skinData } from './data';
import { button, isDisabled } from './entries';
import { closeButton, feedback, line } from './parts';
import { type Drawing, glyph, picture, rich } from './rich-text';
import type { Scene } from './scene';

/** A wheel of entries, clockwise from the top. */
export function radial(scene: Scene): Drawing {
  const { entries = [], title, text } = scene.view;
  const at = entries.findIndex(({ id }) => id === scene.focusedEntryId);
  const focused = entries[at];
  const data = focused && skinData(focused);
  const note = (focused && isDisabled(focused, scene) ? data?.reason : undefined) ?? data?.description;
  const progress = (focused && scene.gauge?.values.get(focused.id)?.value) ?? 0;
  const spoke = (entry: Entry, index: number): Drawing => {
    const { glyph: action, slot } = skinData(entry);
    const face = entry.icon ? picture(entry.icon, scene) : glyph(action ?? slot, scene);
    const look = { className: 'dui-spoke', style: `--at: ${index}` };
    return button(entry, scene, look, html`${face}<span class="dui-label">${rich(entry.label, scene)}</span>`);
  };
  return html`<div
    class="dui-wheel"
    ?data-aimed=${at >= 0}
    .style=${`--count: ${entries.length || 1}; --aim: ${at}; --fill: ${progress.toFixed(3)}`}
  >
    <div class="dui-hub">
      ${title === undefined ? nothing : html`<div class="dui-title">${rich(title, scene)}</div>`}
      <span class="dui-note">${rich(text, scene)}</span>${line('dui-note', note, scene)}${feedback(scene)}
    </div>
    ${repeat(entries, ({ id }) => id, spoke)}${closeButton(scene)}
  </div>`;
}
