import { html, nothing } from 'lit-html';
import type { DialogueHistoryLine } from '../../skin-data';
import { phrase } from '../wording';
import { skinData } from './data';
import { button, list } from './entries';
import { closeButton, feedback, line, meters } from './parts';
import { type Drawing, drawRuns, glyph, picture, rich } from './rich-text';
import type { Scene } from './scene';

/** A speaker's line as it is typed, and then its choices. */
export function dialogue(scene: Scene): Drawing {
  const { view, data, typewriter, historyOpen } = scene;
  const { typing, runs, typed } = typewriter;
  const entries = view.entries ?? [];
  const cue = entries.find((entry) => skinData(entry).advance);
  const choices = entries.filter((entry) => entry !== cue);
  const speaker = data.speaker ?? view.title;
  if (view.text === undefined && entries.length === 0) return nothing;
  const cueLook = { className: 'dui-cue', confirms: true };
  return html`<div class="dui-frame dui-talk" ?data-typing=${typing}>
    <div class="dui-tools">${historyButton(scene)}${closeButton(scene)}</div>
    ${historyOpen && data.history?.length ? history(data.history, scene) : nothing}
    <div class="dui-speech" ?data-confirms=${typing || (cue !== undefined && choices.length === 0)}>
      ${data.portrait ? html`<div class="dui-portrait">${picture(data.portrait, scene)}</div>` : nothing}
      <div class="dui-said dui-scroll">
        <div aria-live="polite" aria-atomic="true" aria-busy=${typing}>
          ${speaker === undefined ? nothing : html`<div class="dui-title">${rich(speaker, scene)}</div>`}
          <p class="dui-text">${drawRuns(runs, scene, typing ? typed : undefined)}</p>
        </div>
        ${meters(scene)}
        <div class="dui-choices">${list(scene, choices)}</div>
        ${feedback(scene)}
      </div>
      ${cue ? button(cue, scene, cueLook, [glyph('confirm', scene), rich(cue.label, scene)]) : nothing}
    </div>
  </div>`;
}

function historyButton(scene: Scene): Drawing {
  if (!scene.data.history?.length) return nothing;
  return html`<button type="button" class="dui-tool" tabindex="-1" aria-expanded=${scene.historyOpen} @click=${scene.toggleHistory}>
    ${glyph('options', scene)}${scene.text(phrase('history'))}
  </button>`;
}

function history(lines: readonly DialogueHistoryLine[], scene: Scene): Drawing {
  const said = ({ speaker, text, markup, chosen }: DialogueHistoryLine): Drawing =>
    html`<p ?data-chosen=${chosen}>${line('dui-speaker', speaker, scene)} ${rich(text, scene, markup)}</p>`;
  return html`<div class="dui-history dui-scroll" role="region" tabindex="0" aria-label=${scene.text(phrase('history'))}>
    <div>${lines.map(said)}</div>
  </div>`;
}
