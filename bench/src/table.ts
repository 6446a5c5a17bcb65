import type { Row } from './measure.ts';

const SCALES = {
  ns: { step: 1000, names: ['ns', 'µs', 'ms', 's'] },
  bytes: { step: 1024, names: ['B', 'KiB', 'MiB', 'GiB'] },
} as const;

/** The head of the Markdown table. */
export const HEADER = '| Work | Directors | Peer | Ratio | Target |\n|---|--:|---|--:|---|';

function round(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function quantity(value: number, unit: Row['unit']): string {
  const { step, names } = SCALES[unit];
  const power = Math.min(Math.floor(Math.log(Math.max(value, 1)) / Math.log(step)), names.length - 1);
  return `${round(value / step ** power)} ${names[power]}`;
}

function verdict({ ours, unit, target, limit }: Row, ratio: number): string {
  const goals: string[] = [];
  const outcome = (met: boolean): string => (met ? 'met' : '**missed**');
  if (target !== undefined) {
    goals.push(`${target < 1 ? `within ${round(1 / target)}` : round(target)}×: ${outcome(ratio >= target)}`);
  }
  if (limit !== undefined) goals.push(`at most ${quantity(limit, unit)}: ${outcome(ours <= limit)}`);
  return goals.join('; ');
}

/** One line of the Markdown table. */
export function formatRow(row: Row): string {
  const { work, unit, ours, peer } = row;
  const ratio = peer ? peer.value / ours : Number.NaN;
  const versus = peer ? [`${peer.name}, ${quantity(peer.value, unit)}`, `${round(ratio)}×`] : ['', ''];
  return `| ${[work, quantity(ours, unit), ...versus, verdict(row, ratio)].join(' | ')} |`;
}
