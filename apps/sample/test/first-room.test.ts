import type { Slot } from '@directors/interaction-director';
import { describe, expect, it } from 'vitest';
import { walk } from '../src/game/walking';
import { type Visitor, visit } from './support/headless';

function routesTaken(you: Visitor) {
  const taken: string[] = [];
  you.lighthouse.game.on('routed', ({ interactionId, destination }) => taken.push(`${interactionId} → ${destination}`));
  return taken;
}

describe.each([
  [
    'a key',
    (you: Visitor, label: string) =>
      you.seat.hand.press((you.entry('interaction', label)!.data as { slot: Slot }).slot),
  ],
  ['a click', (you: Visitor, label: string) => you.click('interaction', label)],
])('the first room, by %s', (_, choose) => {
  it('discusses the book, with a check that shows the chance which it rolls', () => {
    const you = visit();
    const taken = routesTaken(you);
    you.walkTo('book');
    choose(you, 'Discuss');
    expect(you.say()).toContain('The station log.');
    expect(you.entry('dialogue', 'Study the handwriting')?.data).toMatchObject({ chance: expect.closeTo(21 / 36) });
    you.say('Study the handwriting');
    expect(you.view('roll')?.data).toMatchObject({ chance: expect.closeTo(21 / 36), difficulty: 7 });
    expect(taken).toEqual(['Interaction.Book.Discuss → dialogue']);
  });

  it('picks up the key, which leaves the room', () => {
    const you = visit();
    const taken = routesTaken(you);
    you.walkTo('key');
    choose(you, 'Pick Up');
    you.wait(0.1);
    expect(you.directors.inventory.count('p1.bag', 'key')).toBe(1);
    expect(you.seat.hand.focus).toBeNull();
    expect(you.done).toEqual(['key']);
    expect(taken).toEqual(['Interaction.Item.Pickup → inventory']);
  });

  it('inspects the painting', () => {
    const you = visit();
    const taken = routesTaken(you);
    you.walkTo('painting');
    choose(you, 'Inspect');
    expect(you.view(you.seat.screen.getSnapshot().modalId!)?.text).toMatchObject({ key: 'look.painting' });
    expect(taken).toEqual(['Interaction.Object.Inspect → handler']);
  });

  it.each([
    ['book', 'Discuss'],
    ['key', 'Pick Up'],
    ['painting', 'Inspect'],
  ])('refuses the %s to a player who walked off after the prompt, and tells no Director', (id, label) => {
    const you = visit();
    const { game, getWorld } = you.lighthouse;
    const { avatar } = you.seat;
    you.walkTo(id);
    walk(avatar, { x: -Math.sin(avatar.facing), z: -Math.cos(avatar.facing) }, 0.25, getWorld());
    game.update(0.25);

    const heard: unknown[] = routesTaken(you);
    const { dialogue, inventory, probability, signals, quests, interaction } = you.directors;
    for (const director of [dialogue, inventory, probability, signals, quests])
      director.observe((name) => heard.push(name));
    const reasons: string[] = [];
    interaction.on('refused', ({ reason }) => reasons.push(reason));
    choose(you, label);

    expect(reasons).toEqual(['out-of-range']);
    expect(you.view('interaction-feedback')?.text).toMatchObject({ fallback: 'Too far away.' });
    expect(heard).toEqual([]);
  });
});
