import { createInspector, type Inspector, LIMITS } from '@directors/inspector';
import { createSignalBus } from '@directors/signal-bus';
import { describe, expect, it } from 'vitest';
import { lighthouse, ownDirector } from './lighthouse';

const groupsOf = (inspector: Inspector) =>
  inspector.getSnapshot().groups.map(({ events }) => events.map(({ source, name }) => `${source}.${name}`));

function expectInOrder(group: string[] | undefined, steps: string[]) {
  expect([...new Set(group)].filter((step) => steps.includes(step))).toEqual(steps);
}

describe('cause and effect', () => {
  it('makes one group of a click, its validation, its route and the conversation', () => {
    const { game, click } = lighthouse();
    const inspector = createInspector(game);
    click('interact');
    const groups = groupsOf(inspector);
    expect(groups).toHaveLength(1);
    expectInOrder(groups[0], [
      'ui.actionAttempted',
      'ui.actionAccepted',
      'interaction.validated',
      'game.routed',
      'dialogue.started',
      'dialogue.lineShown',
      'ui.presentationChanged',
      'interaction.interacted',
    ]);
  });

  it.each(['a click', 'a call'])(
    'puts a command of %s ahead of its effect, though Dialogue delivers it later',
    (by) => {
      const { game, dialogue, explore, click } = lighthouse();
      explore();
      const inspector = createInspector(game);
      const { sessionId, view } = dialogue.getConversations()[0]!;
      if (by === 'a click') click('choose');
      else dialogue.selectChoice(sessionId, view!.choices[0]!.id);
      const groups = groupsOf(inspector);
      expect(groups).toHaveLength(1);
      expectInOrder(groups[0], [
        'probability.checkResolved',
        'dialogue.choiceSelected',
        'dialogue.variableChanged',
        'dialogue.commandStarted',
        'inventory.changed',
        'signals.quest.updated',
        'quests.advanced',
        'dialogue.lineShown',
      ]);
    },
  );

  it('keeps inputs apart that come in one tick, and a request together with its destination', () => {
    const { game, use } = lighthouse();
    const inspector = createInspector(game);
    use('coins');
    use('logbook');
    expect(groupsOf(inspector)).toEqual([
      ['interaction.validated', 'game.routed', 'inventory.changed', 'interaction.interacted'],
      ['interaction.validated', 'game.routed', 'probability.rolled', 'interaction.interacted'],
    ]);
  });

  it("keeps each Director's own events in the order that its observers hear", () => {
    const { game, dialogue, ui, visit } = lighthouse();
    const inspector = createInspector(game);
    const heard = { dialogue: [] as unknown[], ui: [] as unknown[] };
    dialogue.observe((name, payload) => heard.dialogue.push({ source: 'dialogue', name, payload }));
    ui.observe((name, payload) => heard.ui.push({ source: 'ui', name, payload }));
    visit();
    for (const [source, events] of Object.entries(heard)) {
      expect(events.length).toBeGreaterThan(10);
      expect(inspector.getSnapshot().timeline.filter((event) => event.source === source)).toEqual(events);
    }
  });

  it('goes on grouping after it was created in a listener, and after a Director was disposed in one', () => {
    const bus = createSignalBus({ signals: { first: null, second: null } });
    const quests = ownDirector({});
    let inspector!: Inspector;
    bus.on('first', () => {
      inspector = createInspector({ bus, quests });
    });
    bus.on('second', () => bus.dispose());
    bus.publish('first');
    bus.publish('second');
    quests.raise('a');
    quests.raise('b');
    expect(groupsOf(inspector)).toEqual([['bus.second'], ['quests.a'], ['quests.b']]);
  });
});

describe('limits', () => {
  it('holds the latest 10,000 events', () => {
    const quests = ownDirector({});
    const inspector = createInspector({ quests });
    for (let i = 0; i < LIMITS.timeline; i++) quests.raise('step', i);
    expect(inspector.getSnapshot()).toMatchObject({ dropped: 0, timeline: { length: 10_000, 0: { payload: 0 } } });
    quests.raise('step', 'last');
    const { timeline, groups, dropped } = inspector.getSnapshot();
    expect([timeline.length, dropped, timeline[0]?.payload, timeline.at(-1)?.payload]).toEqual([10_000, 1, 1, 'last']);
    expect(groups.flatMap(({ events }) => events)).toEqual(timeline);
  });

  it('keeps the tail of a group that is longer than the timeline, also after a clear in its midst', () => {
    const bus = createSignalBus({ signals: { begun: null } });
    const quests = ownDirector({});
    const inspector = createInspector({ bus, quests });
    bus.on('begun', () => {
      inspector.clear();
      for (let i = 0; i < 25_000; i++) quests.raise('step', i);
    });
    quests.raise('before');
    bus.publish('begun');
    quests.raise('after');
    expect(inspector.getSnapshot().groups).toMatchObject([
      { events: { length: 9999, 0: { payload: 15_001 } } },
      { events: [{ name: 'after' }] },
    ]);
  });

  it('remembers the latest attempt on each of 128 presentations, with its reason', () => {
    const { ui, screen, second } = lighthouse();
    const inspector = createInspector({ ui });
    const attempt = (presentationId: string, entryId = 'go', on = screen) =>
      on.submitAction({ presentationId, revision: 1, entryId, actionId: 'go' });
    for (let i = 0; i < LIMITS.attempts; i++) attempt(`panel${i}`);
    attempt('panel0', 'again');
    expect(inspector.getSnapshot().attempts).toHaveLength(128);
    attempt('panel0', 'theirs', second.screen);
    const { attempts } = inspector.getSnapshot();
    expect([attempts.length, attempts[0]?.presentationId]).toEqual([128, 'panel2']);
    expect(attempts.slice(-2)).toMatchObject([
      { player: 'p1', entryId: 'again', ok: false, reason: 'unknown-presentation' },
      { player: 'p2', entryId: 'theirs' },
    ]);
  });

  it('keeps its memory flat over a million events', () => {
    const { ui, screen } = lighthouse();
    const quests = ownDirector({});
    const inspector = createInspector({ ui, quests });
    const heapAfter = (events: number, from: number) => {
      for (let i = from; i < from + events / 2; i++) {
        screen.submitAction({ presentationId: `panel${i}`, revision: i, entryId: 'go', actionId: 'go' });
        quests.raise(`step${i}`, { id: `quest${i}` });
      }
      expect(inspector.getSnapshot().timeline).toHaveLength(LIMITS.timeline);
      gc!();
      return process.memoryUsage().heapUsed;
    };
    const warm = heapAfter(30_000, 0);
    expect(heapAfter(1_000_000, 30_000) - warm).toBeLessThan(1_000_000);
  });
});

it('forgets all on clear, and goes on recording', () => {
  const { game, visit, use } = lighthouse();
  const inspector = createInspector(game);
  visit();
  const lastId = inspector.getSnapshot().groups.at(-1)!.id;
  inspector.clear();
  expect(inspector.getSnapshot()).toMatchObject({ timeline: [], groups: [], attempts: [], dropped: 0 });
  use('coins');
  expect(inspector.getSnapshot().groups.map(({ id }) => id)).toEqual([lastId + 1]);
});
