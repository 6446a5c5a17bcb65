import { createHost, createMemoryLink, createMirror } from '@directors/director-bridge/remote';
import { expect, it } from 'vitest';
import { createInterface } from '../src/game/interface';
import { LAYOUTS } from '../src/game/world';
import { createRoomGame } from '../src/online/room';
import { story } from './support/story';

async function openRoom() {
  const host = createHost({ game: () => game, maxSpeed: 100 });
  const game = await createRoomGame(story, host);
  const parts: { update(dt: number): void }[] = [game, host];
  const settle = () => {
    for (let frame = 0; frame < 10; frame++) for (const part of parts) part.update(0.1);
  };

  function enter(player: string) {
    const screen = createInterface().addPlayer('me');
    const mirror = createMirror({ screen });
    const link = createMemoryLink();
    host.connect(player, link.host);
    mirror.bind(link.client);
    parts.push(link, mirror);
    settle();
    function use(targetId: string) {
      const { x, z } = LAYOUTS.kitchen.props.find(({ id }) => id === targetId)!;
      mirror.hand.setPose({ position: { x: x * 0.8, y: 0, z: z * 0.8 } });
      settle();
      mirror.hand.press('primary', targetId);
      settle();
    }
    return {
      screen,
      mirror,
      use,
      view: (type: string) => screen.getSnapshot().presentations.find((one) => one.type === type)?.view,
    };
  }
  return { enter, settle, inventory: game.directors.inventory };
}

it('hands on what the story needs when its holder leaves, also to someone who comes later', async () => {
  const { enter, settle, inventory } = await openRoom();
  const holders = () =>
    ['ann', 'bob', 'cy'].filter((player) =>
      inventory.getContainer(`${player}.bag`)?.stacks.some(({ item }) => item === 'flannel'),
    );
  const [ann, bob] = [enter('ann'), enter('bob')];
  ann.use('key');
  ann.use('chest');
  inventory.transfer({ from: 'chest', to: 'ann.bag', item: 'flannel', quantity: 1 });
  settle();
  expect(holders()).toEqual(['ann']);
  ann.mirror.unbind();
  settle();
  expect(holders()).toEqual(['bob']);

  bob.mirror.unbind();
  settle();
  enter('cy');
  expect(holders()).toEqual(['cy']);
});

it('tells each player the story in their own language, and refuses one that it lacks', async () => {
  const { enter, settle } = await openRoom();
  const [ann, bob] = [enter('ann'), enter('bob')];
  const warnings: string[] = [];
  bob.mirror.on('warning', ({ reason }) => warnings.push(reason));
  ann.use('pike');
  const english = ann.view('dialogue')?.text;
  bob.mirror.send('language', 'fr');
  bob.mirror.send('language', { code: 'xx' });
  settle();
  expect([ann.view('dialogue')?.text, warnings]).toEqual([english, ['unknown-language']]);
  ann.mirror.send('language', 'fr');
  settle();
  expect(ann.view('dialogue')?.text).not.toEqual(english);
});
