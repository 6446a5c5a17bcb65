import type { Text } from '@directors/kit';

const FALLBACKS = {
  more: 'More…',
  'out-of-range': 'Too far away.',
  'no-line-of-sight': 'Something is in the way.',
  'cooling-down': 'Not ready yet.',
  'used-up': 'There is nothing more to do here.',
  'unknown-target': 'It is no longer there.',
  'target-consumed': 'It is no longer there.',
  'no-space': 'There is no room for that.',
  'too-heavy': 'That is too heavy to carry.',
  'too-many': 'You cannot carry any more of those.',
  'participant-busy': 'They are busy.',
};

/** The text for a reason, or for `more`. Its key is `interaction.<name>`. */
export function wordingOf(name: string): Text {
  const known = Object.hasOwn(FALLBACKS, name);
  return {
    key: `interaction.${name}`,
    fallback: known ? FALLBACKS[name as keyof typeof FALLBACKS] : 'You cannot do that now.',
  };
}
