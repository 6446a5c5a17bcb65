import type { Saliency } from '../api';
import type { Value } from '../program';
import { readWord } from '../value';

/** One line of a test plan, with its line number. */
export type PlanStep = { readonly line: number } & (
  | { readonly kind: 'line' | 'command'; readonly text: string | undefined }
  | { readonly kind: 'option'; readonly text: string | undefined; readonly disabled: boolean }
  | { readonly kind: 'select'; readonly number: number }
  | { readonly kind: 'set'; readonly name: string; readonly value: Value }
  | { readonly kind: 'saliency'; readonly saliency: Saliency }
  | { readonly kind: 'node'; readonly name: string }
  | { readonly kind: 'stop' | 'restart' | 'unreadable' }
);

const SALIENCIES = new Map<string, Saliency>([
  ['first', 'first'],
  ['best', 'best'],
  ['best_least_recently_seen', 'best-least-recent'],
  ['random_best_least_recently_seen', 'random-best-least-recent'],
]);

function readStep(text: string, line: number): PlanStep {
  const [, kind, quoted, rest = ''] = /^(line|command|option)\s*:\s*(?:`(.*)`|\*)(.*)$/.exec(text) ?? [];
  if (kind === 'option') return { line, kind, text: quoted, disabled: rest.includes('[disabled]') };
  if (kind === 'line' || kind === 'command') return { line, kind, text: quoted };

  const [, name, string, word = ''] = /^set\s*:\s*(\$[^\s=]+)\s*=\s*(?:"(.*)"|([^\s#]+))\s*(?:#.*)?$/.exec(text) ?? [];
  if (name) return { line, kind: 'set', name, value: string ?? readWord(word) };

  const [, key, value = ''] = /^(\w+|---)(?:\s*:\s*([^\s#]+))?\s*(?:#.*)?$/.exec(text) ?? [];
  const saliency = SALIENCIES.get(value);
  if (key === 'saliency' && saliency) return { line, kind: key, saliency };
  if (key === 'select' && /^\d+$/.test(value)) return { line, kind: key, number: Number(value) };
  if (key === 'node' && value) return { line, kind: key, name: value };
  return { line, kind: key === 'stop' ? key : key === '---' ? 'restart' : 'unreadable' };
}

/** Reads a plan. A line that is no step becomes an `unreadable` one. */
export function parsePlan(plan: string): PlanStep[] {
  return plan.split(/\r\n?|\n/).flatMap((written, index) => {
    const text = written.trim();
    return text && !text.startsWith('#') ? [readStep(text, index + 1)] : [];
  });
}
