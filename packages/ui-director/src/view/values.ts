import type { ActionValue } from '../api/action';
import type { EntryInput, NumberInput } from '../api/view';

/** How far from a whole step, in steps, rounding may leave a number. */
const STEP_TOLERANCE = 1e-6;

/** A range such as a volume's, from 0 to 1, would otherwise be crossed in one press. */
const SHORT_RANGE_STEPS = 10;

/** What a field holds now. */
export function currentValue(input: EntryInput): ActionValue {
  if (input.type === 'number') return input.value ?? input.min ?? Math.min(0, input.max ?? 0);
  return input.value ?? (input.type === 'text' ? '' : false);
}

/** Says whether a field can take a value. */
export function acceptsValue(input: EntryInput, value: unknown): boolean {
  if (input.type === 'toggle') return typeof value === 'boolean';
  if (input.type === 'text') return typeof value === 'string' && value.length <= (input.maxLength ?? Infinity);
  if (typeof value !== 'number' || !Number.isFinite(value)) return false;
  const { min = -Infinity, max = Infinity, step } = input;
  const steps = step === undefined ? 0 : (value - (input.min ?? 0)) / step;
  return value >= min && value <= max && (value === max || Math.abs(steps - Math.round(steps)) < STEP_TOLERANCE);
}

/** The number one step up or down from what a field holds, kept within its bounds. */
export function steppedValue(input: NumberInput, direction: 1 | -1): number {
  const { min = -Infinity, max = Infinity, step } = input;
  const value = currentValue(input) as number;
  let next = value + direction * (max - min > 1 ? 1 : (max - min) / SHORT_RANGE_STEPS);
  if (step !== undefined) {
    const origin = input.min ?? 0;
    const steps = Math.floor((direction * (value - origin)) / step + STEP_TOLERANCE) + 1;
    next = origin + direction * steps * step;
  }
  // Rounding to 15 digits keeps 0.1 + 0.2 at 0.3.
  return Math.min(max, Math.max(min, Number(next.toPrecision(15))));
}
