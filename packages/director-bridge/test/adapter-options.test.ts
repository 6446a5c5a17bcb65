import { dialogueInventory } from '@directors/director-bridge/dialogue-inventory';
import { dialogueProbability } from '@directors/director-bridge/dialogue-probability';
import { dialogueSignals } from '@directors/director-bridge/dialogue-signals';
import { dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { inventoryUI } from '@directors/director-bridge/inventory-ui';
import { probabilityUI } from '@directors/director-bridge/probability-ui';
import { expect, it } from 'vitest';

it.each([
  [{ history: -1 }, 'history', dialogueUI],
  [{ autoAdvance: 'yes' }, 'autoAdvance', dialogueUI],
  [{ acces: () => false }, 'acces', inventoryUI],
  [{ actions: { eat: { label: 'Eat' } } }, 'actions.eat.run', inventoryUI],
  [{ showCheck: true }, 'showCheck', probabilityUI],
  [{ bag: 'bag' }, 'bag', dialogueInventory],
  [{ stream: 'story' }, 'stream', dialogueProbability],
  [{ allow: 'quest.*' }, 'allow', dialogueSignals],
])('refuses %j, and names %s', (options, named, factory) => {
  expect(() => factory(options)).toThrow(
    expect.objectContaining({ code: 'invalid-argument', message: expect.stringContaining(named) }),
  );
});
