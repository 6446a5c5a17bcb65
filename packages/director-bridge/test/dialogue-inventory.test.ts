import { composeDirectors } from '@directors/director-bridge/container';
import { dialogueInventory } from '@directors/director-bridge/dialogue-inventory';
import { createInventoryDirector } from '@directors/inventory-director';
import { describe, expect, it, vi } from 'vitest';
import { dialogueOf, errorLog, WIRINGS } from './support/adapters';

const items = [
  { id: 'coin', maxStack: 99 },
  { id: 'sword' },
  { id: 'pearl' },
  { id: 'pouch', container: { slots: 1 } },
];

describe.each(WIRINGS)('dialogueInventory, %s', (_, wire) => {
  function market(body, { slots = 3, options, bag = 'p1.bag' } = {}) {
    const { errors, onError } = errorLog();
    const dialogue = dialogueOf(body, { onError });
    const inventory = createInventoryDirector({ items, onError });
    inventory.createContainer({ id: bag, slots, contents: [{ item: 'coin', quantity: 10 }] });
    wire({ dialogue, inventory }, [dialogueInventory(options)], onError);
    let sessionId = '';
    const view = () => dialogue.getView(sessionId);
    return {
      ...{ dialogue, inventory, errors, view },
      /** The first line, or undefined if the conversation failed. */
      play() {
        ({ sessionId } = dialogue.start({ node: 'Start', player: 'p1' }));
        return view()?.line?.text.toLowerCase();
      },
      held: (container = bag) => ['coin', 'sword', 'pearl'].map((item) => inventory.count(container, item)),
    };
  }

  it('gives, takes and counts', () => {
    const { play, held } = market(`<<give sword>>
<<take coin 4>>
<<give coin {0}>>
<<take pearl {item_count("pearl")}>>
{item_count("coin")} {has_item("sword")} {has_item("coin", 7)}`);
    expect([play(), held()]).toEqual(['6 true false', [6, 1, 0]]);
  });

  it('tells what is equipped from what is only carried', () => {
    const { play, inventory } = market('{is_equipped("sword")} {is_equipped("coin")}');
    expect(play()).toBe('false false');
    inventory.createContainer({ id: 'p1.equipment', contents: [{ item: 'sword' }] });
    expect(play()).toBe('true false');
  });

  it('counts and takes what is worn or in a pouch, the worn last', () => {
    const { play, inventory, held } = market('<<set $had = item_count("sword")>>\n<<take sword 2>>\n{$had}');
    inventory.createContainer({ id: 'p1.equipment', contents: [{ item: 'sword', quantity: 2 }] });
    const { stack: pouch } = inventory.add({ container: 'p1.bag', item: 'pouch' });
    inventory.add({ container: pouch, item: 'sword' });
    expect([play(), held(pouch), held('p1.equipment')]).toEqual(['3', [0, 0, 0], [0, 1, 0]]);
  });

  it('fails before the next line when there is too little to take, and takes none', () => {
    const { play, held } = market('<<take coin 11>>\nThanks.');
    expect([play(), held()]).toEqual([undefined, [10, 0, 0]]);
  });

  it('puts what does not fit in the overflow, which a save keeps', () => {
    const { play, held, inventory } = market('<<give coin 100>>\n<<give sword>>\nThere.', { slots: 1 });
    expect([play(), held(), held('p1.overflow')]).toEqual(['there.', [99, 0, 0], [11, 1, 0]]);
    const later = market('Hello.');
    later.inventory.load(inventory.save());
    expect(later.held('p1.overflow')).toEqual([11, 1, 0]);
  });

  it("uses the game's own containers", () => {
    const options = { bag: (player) => `pack:${player}`, overflow: () => 'floor' };
    const { play, held } = market('<<give sword 2>>\nThere.', { slots: 2, options, bag: 'pack:p1' });
    expect([play(), held(), held('floor')]).toEqual(['there.', [10, 1, 0], [0, 1, 0]]);
  });

  it.each([
    ['coin 5 sword 1', [5, 1, 0]],
    ['coin 5 for sword', [5, 1, 0]],
    ['coin sword', [9, 1, 0]],
    ['coin 10 for sword pearl 2', [0, 1, 2]],
  ])('trades %s in one transaction', (terms, after) => {
    const { play, held, inventory } = market(`<<trade ${terms}>>\nDone.`);
    const changed = vi.fn();
    inventory.on('changed', changed);
    expect([play(), held()]).toEqual(['done.', after]);
    expect(changed.mock.calls).toMatchObject([[{ player: 'p1', label: 'dialogue' }]]);
  });

  it.each(['coin 5 sword 1', 'coin 11 sword 1'])('keeps the coins when %s cannot go through', (terms) => {
    const { play, inventory } = market(`<<trade ${terms}>>\nDone.`, { slots: 1 });
    const before = inventory.save();
    expect([play(), inventory.save()]).toEqual([undefined, before]);
  });

  it('keeps open choices in step with the bag', () => {
    const { play, view, inventory } = market('-> Buy. <<if can_trade("coin", 12, "sword", 1)>>\n-> Leave.');
    play();
    const poor = inventory.save();
    const available = [view().choices[0].available];
    inventory.add({ container: 'p1.bag', item: 'coin', quantity: 2 });
    available.push(view().choices[0].available);
    inventory.load(poor);
    expect([...available, view().choices[0].available]).toEqual([false, true, false]);
  });

  it.each([
    ['<<give swrod>>', 'swrod'],
    ['{has_item("swrod")}', 'swrod'],
    ['<<give coin -5>>', '-5'],
    ['<<take coin 1.5>>', '1.5'],
    ['<<trade coin -5 sword 1>>', '-5'],
    ['<<trade coin 5>>', 'coin 5'],
    ['<<trade coin 1 pearl 1 sword 1>>', 'for'],
  ])('reports %s, and changes nothing', (statement, named) => {
    const { play, held, errors } = market(`${statement}\nDone.`);
    expect([play(), held()]).toEqual([undefined, [10, 0, 0]]);
    expect(errors.splice(0)).toMatchObject([{ message: expect.stringContaining(named) }]);
  });
});

it('names undefined items to verify', () => {
  const dialogue = dialogueOf('<<give swrod>>\n<<trade coin {1 + 1} for perl>>\n{has_item("coin")}{item_count("gem")}');
  const directors = { dialogue, inventory: createInventoryDirector({ items }) };
  expect(composeDirectors({ directors, plugins: [dialogueInventory()] }).verify()).toMatchObject([
    { kind: 'item', name: 'swrod', file: 'story.yarn', line: 3 },
    { kind: 'item', name: 'perl', line: 4 },
    { kind: 'item', name: 'gem', line: 5 },
  ]);
});
