import type { CheckOutcome, OddsTable } from '@directors/probability-director';
import { html, svg, type TemplateResult } from 'lit-html';
import { percent, rounded } from '../format';
import { dim } from '../parts/blocks';

const WIDTH = 170;
const HEIGHT = 30;
const MOST_BARS = 48;

/** The chance of each total, with the one that was rolled marked. A check also shows which totals meet it. */
export function oddsPlot(odds: OddsTable | null, total: number, check?: CheckOutcome): TemplateResult {
  if (!odds) return dim(check ? `${percent(check.chance)} to pass` : 'too wide to plot');
  const { outcomes, min, max, mean } = odds;
  const perBar = Math.ceil(outcomes.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(outcomes.length / perBar) }, (_, index) => {
    const held = outcomes.slice(index * perBar, (index + 1) * perBar);
    return {
      lowest: held[0]?.value ?? min,
      highest: held.at(-1)?.value ?? max,
      chance: held.reduce((sum, { chance }) => sum + chance, 0),
    };
  });
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const step = WIDTH / bars.length;
  const rolled = bars.findIndex(({ highest }) => highest >= total);
  const shapes = bars.map(({ lowest, highest, chance }, index) => {
    const height = Math.max((chance / tallest) * HEIGHT, index === rolled ? 3 : 0.5);
    const meets = check && lowest >= check.difficulty ? 'meets' : '';
    return svg`<rect class=${index === rolled ? 'rolled' : meets}
      x=${index * step} y=${HEIGHT - height} width=${step * 0.85} height=${height}>
      <title>${lowest === highest ? lowest : `${lowest} to ${highest}`}: ${percent(chance)}</title>
    </rect>`;
  });
  const atLeast = outcomes.reduce((sum, { value, chance }) => (value >= total ? sum + chance : sum), 0);
  const caption = check ? `${percent(check.chance)} to pass` : `${percent(atLeast)} for ${total} or more`;
  return html`<div class="odds">
    <svg width=${WIDTH} height=${HEIGHT + 12} role="img" aria-label="Rolled ${total}, from ${min} to ${max}">
      ${shapes}
      <text y=${HEIGHT + 11}>${rounded(min)}</text>
      <text x=${WIDTH} y=${HEIGHT + 11} text-anchor="end">${rounded(max)}</text>
    </svg>
    <span>${caption} ${dim(`mean ${rounded(mean)}`)}</span>
  </div>`;
}
