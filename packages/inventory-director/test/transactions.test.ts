import type { Rule, Transaction } from '@directors/inventory-director';
import { describe, expect, test, vi } from 'vitest';
import { world } from './content';

const coins = { container: 'bag', item: 'coin', quantity: 5 };
const coded = (code: string) => expect.objectContaining({ code });

describe('a transaction', () => {
  test('gives one event, which is its receipt', () => {
    const { inventory } = world();
    const changed = vi.fn();
    inventory.on('changed', changed);
    const result = inventory.transact(
      ({ add, transfer, count }) => {
        add(coins);
        transfer({ from: 'bag', to: 'chest', item: 'coin', quantity: count('bag', 'coin') - 3 });
      },
      { player: 'p1', label: 'tip' },
    );
    const receipt = {
      player: 'p1',
      label: 'tip',
      containers: ['bag', 'chest'],
      changes: [
        { type: 'added', item: 'coin', quantity: 5, to: 'bag', toStack: '#1', toSlot: 0 },
        {
          type: 'moved',
          item: 'coin',
          quantity: 2,
          from: 'bag',
          fromStack: '#1',
          fromSlot: 0,
          to: 'chest',
          toStack: '#2',
          toSlot: 0,
        },
      ],
    };
    expect(changed.mock.calls).toEqual([[receipt]]);
    expect(result).toMatchObject({ ok: true, receipt });
  });

  test('is undone by one refusal, even if the callback goes on', () => {
    const { inventory } = world();
    const observer = vi.fn();
    inventory.observe(observer);
    const result = inventory.transact((tx) => {
      tx.add(coins);
      tx.remove({ container: 'bag', item: 'gem' });
      expect(tx.add(coins).ok).toBe(false);
    });
    expect(result).toMatchObject({ reason: 'not-enough', item: 'gem' });
    expect(observer.mock.calls).toEqual([['refused', result]]);
    expect(inventory.transact((tx) => [tx.add(coins), tx.veto('closed')])).toMatchObject({ rule: 'closed' });
    expect(inventory.count('bag')).toBe(0);
  });

  test('may pass above a weight limit on its way', () => {
    const { inventory, give } = world();
    give('bag', 'oak', 30);
    const result = inventory.transact((tx) => {
      tx.add({ container: 'bag', item: 'shield' });
      tx.remove({ container: 'bag', item: 'oak', quantity: 3 });
    });
    expect(result.ok).toBe(true);
  });

  test('is undone by a throw, a promise, or a call on the Director itself', () => {
    const { inventory } = world();
    const before = inventory.save();
    const after = (then: (tx: Transaction) => unknown) => () => inventory.transact((tx) => tx.add(coins) && then(tx));
    expect(after(() => JSON.parse('{'))).toThrow(SyntaxError);
    expect(after((tx) => Promise.resolve().then(() => tx.add(coins)))).toThrow(coded('async-callback'));
    expect(after(() => inventory.add(coins))).toThrow(coded('transaction-open'));
    expect(after(() => inventory.save())).toThrow(coded('transaction-open'));
    inventory.preview(() => expect(inventory.load(before)).toMatchObject({ reason: 'busy' }));
    expect(inventory.save()).toEqual(before);
  });

  test('expires on return', () => {
    const { inventory } = world();
    let kept: Transaction | undefined;
    inventory.transact((tx) => {
      kept = tx;
    });
    expect(() => kept!.add(coins)).toThrow(coded('transaction-expired'));
  });

  test('a preview raises nothing and leaves no trace, even of what was read inside it', () => {
    const { inventory } = world();
    const listener = vi.fn();
    inventory.observe(listener);
    inventory.subscribe(listener);
    const bag = inventory.getContainer('bag');
    inventory.preview((tx) => {
      tx.add(coins);
      expect(inventory.getSnapshot().containers[0]?.weight).toBe(0.05);
    });
    expect(inventory.getSnapshot().containers[0]).toBe(bag);
    expect(listener).not.toHaveBeenCalled();
  });
});

describe('rules', () => {
  test.each<[Rule, string]>([
    [({ from }) => (from === 'worn' ? 'cursed' : undefined), 'cursed'],
    [({ from }) => ({ ok: from !== 'worn', reason: 'bound' }), 'bound'],
    [
      function glued({ from }) {
        return from !== 'worn';
      },
      'glued',
    ],
  ])('a veto of a drop keeps the item where it was, once', (rules, rule) => {
    const { inventory, give } = world({ rules });
    const stack = give('worn', 'sword');
    expect(inventory.move({ stack, to: 'chest' })).toMatchObject({ reason: 'vetoed', rule, item: 'sword' });
    expect([inventory.count('worn'), inventory.count('chest')]).toEqual([1, 0]);
  });

  test('see the player and the state as it would be, and bound partial calls', () => {
    const { inventory } = world({ rules: [(_, { player, inventory }) => !player || inventory.count('bag') <= 3] });
    expect(inventory.add({ ...coins, partial: true }, { player: 'p1' })).toMatchObject({ moved: 3 });
    expect(inventory.add(coins).ok).toBe(true);
  });

  test('one that throws is reported, and counts as a veto', () => {
    const onError = vi.fn();
    const { inventory } = world({ onError, rules: (): boolean => inventory.add(coins).ok });
    expect(inventory.add(coins)).toMatchObject({ reason: 'vetoed', rule: 'rule-failed' });
    expect(onError.mock.calls).toEqual([[coded('transaction-open')]]);
  });
});

describe('watching', () => {
  test("a container's view is frozen, and the same until it or something in it changes", () => {
    const { inventory, give } = world();
    const pouch = give('bag', 'pouch');
    const view = inventory.getContainer('bag')!;
    give('chest', 'coin');
    expect(inventory.getContainer('bag')).toBe(view);
    expect([view, view.stacks, view.stacks[0], inventory.getItem('can')?.data].every(Object.isFrozen)).toBe(true);
    expect(inventory.add({ container: pouch, item: 'gem' })).toMatchObject({ receipt: { containers: [pouch, 'bag'] } });
    expect(inventory.getContainer('bag')).not.toBe(view);
  });

  test('a listener may make a change, whose event follows', () => {
    const { inventory } = world();
    const heard: unknown[] = [];
    inventory.on(
      'changed',
      ({ containers }) => containers[0] === 'bag' && inventory.add({ ...coins, container: 'chest' }),
    );
    inventory.on('changed', ({ containers }) => heard.push(containers));
    expect(inventory.add(coins)).toMatchObject({ receipt: { changes: [{ to: 'bag' }] } });
    expect(heard).toEqual([['bag'], ['chest']]);
  });

  test('after dispose reads are harmless and changes throw', () => {
    const { inventory } = world();
    const { add, count, dispose } = inventory;
    add(coins);
    dispose();
    dispose();
    expect(count('bag', 'coin')).toBe(5);
    expect(() => add(coins)).toThrow(coded('disposed'));
    expect(() => inventory.load(inventory.save())).toThrow(coded('disposed'));
  });
});
