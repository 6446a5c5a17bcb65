import { readFileSync } from 'node:fs';
import { composeDirectors } from '@directors/director-bridge/container';
import { createSignalBus } from '@directors/signal-bus';
import { createUIDirector } from '@directors/ui-director';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { click } from './support/lighthouse';
import { createQuests, questLog } from './support/quests';

function start() {
  const quests = createQuests();
  const signals = createSignalBus({ signals: { 'quest.found': z.string() } });
  const game = composeDirectors({ directors: { ui: createUIDirector(), signals, quests }, plugins: [questLog] });
  game.defer(signals.listen('quest.found', quests.find));
  return { game, signals, screen: game.addPlayer('p1').screen };
}

test('a game’s own Director is fed by signals, shown, worked and saved', async () => {
  const first = start();
  expect(first.screen.get('quests')).toBeUndefined();
  for (const id of ['lamp', 'oil']) first.signals.publish('quest.found', id);
  click(first.screen, 'oil');
  const { data } = await first.game.save();

  const { game, screen } = start();
  game.load(data);
  expect(screen.get('quests').view.entries.map(({ id, selected }) => [id, selected])).toEqual([
    ['lamp', false],
    ['oil', true],
  ]);
  data.state.parts[0].data = { found: 3 };
  expect(game.load(data)).toMatchObject({ reason: 'damaged-save', part: 'quests' });
});

test('the manual shows the code that is tested', () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
  expect(read('../../../docs/bridge.md')).toContain(read('support/quests.ts'));
});
