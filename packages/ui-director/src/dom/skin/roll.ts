import { html, nothing } from 'lit-html';
import type { SkinFact } from '../../skin-data';
import { chancePhrase, phrase } from '../wording';
import { list } from './entries';
import { closeButton, facts, figure, heading, line, prose } from './parts';
import type { Drawing } from './rich-text';
import type { Scene } from './scene';

/** Dice, modifiers and outcome, just as the view gives them. */
export function roll(scene: Scene): Drawing {
  const { dice = [], modifiers = [], total, difficulty, chance, outcome, critical } = scene.data;
  const die = ({ value, sides, kept }: (typeof dice)[number], index: number): Drawing =>
    html`<span class="dui-die" data-sides=${sides ?? nothing} ?data-dropped=${kept === false} .style=${`--at: ${index}`}>${value}</span>`;
  const bonuses = modifiers.map(
    ({ label, value }): SkinFact => ({
      label,
      value: `${value < 0 ? '−' : '+'}${figure(Math.abs(value))}`,
      tone: value < 0 ? 'danger' : 'success',
    }),
  );
  const passed = outcome === 'success';
  const verdict = critical ? phrase(passed ? 'criticalSuccess' : 'criticalFailure') : outcome && phrase(outcome);
  return html`<div class="dui-frame dui-card dui-roll" role="status">
    <div class="dui-top">${heading(scene)}${line('dui-tag', chance === undefined ? chance : chancePhrase(chance), scene)}${closeButton(scene)}</div>
    <div class="dui-dice">${dice.map(die)}</div>
    ${facts([...bonuses, ...(scene.data.facts ?? [])], scene)}
    <div class="dui-result" data-tone=${outcome ? (passed ? 'success' : 'danger') : nothing}>
      ${line('dui-total', total, scene)}
      ${line('dui-note', difficulty === undefined ? undefined : phrase('versus', { difficulty }), scene)}
      ${line('dui-verdict', outcome && verdict, scene)}
    </div>
    ${prose(scene)}${list(scene)}
  </div>`;
}
