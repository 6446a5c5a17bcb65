import type { InteractionRefusal, RefusalReason } from '@directors/interaction-director';
import type { Text } from '@directors/kit';
import type { Screen } from '@directors/ui-director';
import { type InteractionUIOptions, PRESENTATIONS } from './options';
import { wordingOf } from './wording';

/** A button that was pressed with nothing on offer is no mistake, and a hidden option must stay a secret. */
const SILENT: readonly RefusalReason[] = [
  'no-target',
  'no-pose',
  'suspended',
  'busy',
  'unknown-option',
  'option-hidden',
];

function defaultFeedback({ reason, message, cause }: InteractionRefusal): Text | null {
  return SILENT.includes(reason) ? null : (message ?? wordingOf(cause?.reason ?? reason));
}

/** Tells a player why not. Each message replaces the last, so pressing again and again builds no queue. */
export function showFeedback(screen: Screen, refusal: InteractionRefusal, { feedback }: InteractionUIOptions): void {
  const own = feedback?.(refusal);
  const text = own === undefined ? defaultFeedback(refusal) : own;
  if (text === null) return;
  const data = { tone: 'warning', reason: refusal.reason, cause: refusal.cause?.reason };
  screen.show({ id: PRESENTATIONS.feedback, type: 'interaction-feedback', view: { text, data } });
}
