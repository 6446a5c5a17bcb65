import { fault } from '../fault';
import type { Value } from '../program';
import { print } from '../value';

/** .NET's standard formats: fixed point, the same with thousands, a percentage, and digits padded with zeros. */
const SPECIFIER = /^([FNPD])(\d?\d)?$/;

function formatNumber(value: Value, specifier: string): string {
  const [, kind, digits] = SPECIFIER.exec(specifier.toUpperCase()) ?? [];
  if (!kind || typeof value !== 'number' || (kind === 'D' && !Number.isInteger(value))) {
    fault('invalid-value', `format() cannot show "${value}" as "${specifier}". It has F, N and P, and D for integers.`);
  }
  if (kind === 'D') return (value < 0 ? '-' : '') + `${BigInt(Math.abs(value))}`.padStart(Number(digits ?? 0), '0');
  const places = Number(digits ?? 2);
  return value.toLocaleString('en', {
    style: kind === 'P' ? 'percent' : 'decimal',
    useGrouping: kind !== 'F',
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
}

/** Yarn's `format`, whose template is .NET's: `{0}` or `{0:F2}`, and a doubled brace for a plain one. */
export function format(template: string, value: Value): string {
  return template.replace(/([{}])\1|\{0(?::([^{}]*))?\}|\{[^{}]*\}/g, (written, brace?: string, specifier?: string) => {
    if (brace) return brace;
    if (specifier !== undefined) return formatNumber(value, specifier);
    return written === '{0}' ? print(value) : fault('invalid-value', `format() has no "${written}". Write "{0}".`);
  });
}
