import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { walk } from '../src/game/walking';
import { LAYOUTS } from '../src/game/world';
import { FRENCH } from '../src/page/french';
import { Visitor, visit } from './support/headless';

const SEEDS = Array.from({ length: 12 }, (_, seed) => `${seed}`);

// Whatever goes wrong inside a Director or an adapter is logged.
beforeEach(() => void vi.spyOn(console, 'error').mockClear());
afterEach(() => expect(console.error).not.toHaveBeenCalled());

function reachElias(you: Visitor) {
  you.emptyChest();
  you.buy('Clean oil');
  you.craft('Primed wick');
  you.climb();
  you.use('elias', 'Talk');
}

function showMercy(you: Visitor) {
  you.use('painting', 'Inspect');
  you.close();
  reachElias(you);
  you.say('Hold your hand', 'I saw your painting', 'Stay where');
  you.lightLamp();
}

function tellTruth(you: Visitor) {
  showMercy(you);
  you.use('nan-aloft', 'Talk');
  you.say();
  expect(you.entry('dialogue', 'The truth')).toMatchObject({ enabled: false });
  you.say('It was you');
  you.use('hatch', 'Go down');
  you.use('cask', 'Inspect');
  you.close();
  you.use('pike', 'Talk');
  you.say('seawater', 'giving herself away', 'Good night');
  you.use('stairs', 'Climb');
  you.use('nan-aloft', 'Talk');
  you.say('The truth');
}

describe('the endings', () => {
  it.each(SEEDS)('reaches All Well with seed %s', (seed) => {
    const you = visit(seed);
    showMercy(you);
    you.use('nan-aloft', 'Talk');
    you.say('the storm did it');
    expect(you.view('ending')?.title).toMatchObject({ fallback: 'All Well' });
  });

  it.each(SEEDS)('reaches The Keeper of Record with seed %s', (seed) => {
    const you = visit(seed);
    tellTruth(you);
    expect(you.view('ending')?.title).toMatchObject({ fallback: 'The Keeper of Record' });
  });

  it('offers neither to a player who has found nothing out', () => {
    const you = visit();
    reachElias(you);
    you.say('the light is out', 'Stay where');
    you.lightLamp();
    you.use('nan-aloft', 'Talk');
    you.say();
    expect(you.view('dialogue')?.entries?.map(({ enabled }) => enabled)).toEqual([false, false, true]);
  });
});

describe('the way there', () => {
  it('reopens the failed door once the crowbar is equipped, and not while it is in the bag', () => {
    const you = visit('0');
    you.emptyChest();
    you.use('door', 'Try the door');
    expect(you.say('Force it')).toContain('The door is unmoved.');
    you.use('door', 'Try the door');
    you.say();
    expect(you.entry('dialogue', 'Force it')).toMatchObject({
      enabled: false,
      data: { chance: expect.closeTo(6 / 36) },
    });
    you.say('Leave it');
    you.equip('Crowbar');
    you.use('door', 'Try the door');
    you.say();
    expect(you.entry('dialogue', 'Force it')).toMatchObject({
      enabled: true,
      data: { chance: expect.closeTo(26 / 36) },
    });
  });

  it('locks the chest without the key, and fills it from the loot table', () => {
    const you = visit();
    you.walkTo('chest');
    expect(you.entry('interaction', 'Open')).toMatchObject({
      enabled: false,
      data: { reason: { fallback: 'Locked' } },
    });
    const loots = SEEDS.map((seed) =>
      visit(seed)
        .directors.inventory.find('chest')
        .map(({ item }) => item),
    );
    for (const loot of loots) expect(loot).toEqual(expect.arrayContaining(['flannel', 'crowbar']));
    expect(new Set(loots.map(String)).size).toBeGreaterThan(1);
  });

  it('cannot have its key shut in the chest', () => {
    const you = visit();
    you.use('key', 'Pick Up');
    you.use('chest', 'Open');
    you.click('inventory:bag', 'Brass key');
    you.close();
    expect(you.directors.inventory.count('chest', 'key')).toBe(1);
    expect(you.entry('interaction', 'Open')).toMatchObject({ enabled: true });
  });

  it('gives oil on credit to a player who has spent their money', () => {
    const you = visit();
    you.buy('Spectacles');
    you.use('pike', 'Talk');
    you.say('requisitioning');
    expect(you.directors.inventory.count('p1.bag', 'oil')).toBe(1);
  });

  it('pulls the lever with no conversation on screen, and winds the crank only for a whole hold', () => {
    const you = visit();
    reachElias(you);
    you.say('the light is out', 'Stay where');
    const views = vi.fn();
    you.directors.dialogue.on('viewChanged', views);
    you.use('lever', 'Pull');
    expect(you.done).toContain('shutters');
    expect(views).not.toHaveBeenCalled();
    you.use('lens', 'Fit the wick');
    you.walkTo('crank');
    for (const seconds of [1.5, 2.1]) {
      expect(you.done).not.toContain('lit');
      you.seat.hand.press('primary');
      you.wait(seconds);
      you.seat.hand.release('primary');
    }
    expect(you.done).toContain('lit');
  });

  it('lets one of two players have the key, and one talk to Nan at a time', () => {
    const you = visit();
    const other = new Visitor(you.lighthouse, 'p2');
    for (const player of [you, other]) player.walkTo('key');
    for (const player of [you, other]) player.seat.hand.request({ targetId: 'key', slot: 'primary' });
    expect(['p1.bag', 'p2.bag'].map((bag) => you.directors.inventory.count(bag, 'key'))).toEqual([1, 0]);
    for (const player of [you, other]) player.use('nan', 'Talk');
    expect(other.view('interaction-feedback')?.data).toMatchObject({ cause: 'participant-busy' });
  });

  it('walks as far in one long frame as in many short ones, and never through a prop', () => {
    const [slow, fast] = [4, 240].map((frames) => {
      const avatar = { player: 'p1', x: 0, z: 2, facing: 0 };
      const world = { scene: 'lantern', done: [] } as const;
      for (let frame = 0; frame < frames; frame++) walk(avatar, { x: 0, z: -1 }, 0.5 / frames, world);
      const halfway = avatar.z;
      walk(avatar, { x: 0, z: -1 }, 2, world);
      return [halfway, avatar.z];
    });
    for (const places of [slow, fast]) expect(places).toEqual([expect.closeTo(0.5), expect.closeTo(-0.4)]);
  });

  it('has French for every text that a playthrough shows', () => {
    const you = visit();
    const keys = new Set<string>();
    const { screen } = you.seat;
    screen.on('presentationChanged', ({ presentationId }) => {
      JSON.stringify(screen.get(presentationId), (_, value) =>
        value?.fallback && keys.add(value.key) ? undefined : value,
      );
    });
    tellTruth(you);
    expect(keys.size).toBeGreaterThan(80);
    expect([...keys].filter((key) => !FRENCH[key])).toEqual([]);
  });
});

describe('saves', () => {
  it('resumes in another game, in the same room and on the same line', async () => {
    const you = visit();
    reachElias(you);
    you.say();
    const saved = await you.lighthouse.game.save();

    const later = visit('other dice');
    expect(later.lighthouse.game.load(JSON.parse(JSON.stringify(saved.data)))).toMatchObject({ ok: true });
    expect(later.lighthouse.getWorld()).toEqual(you.lighthouse.getWorld());
    expect(later.seat.avatar).toEqual(you.seat.avatar);
    expect(later.view('dialogue')?.text).toContain('a steadier flame');
    later.say('the light is out', 'Stay where');
    later.lightLamp();
    expect(later.done).toContain('lit');
  });

  it('puts the key and the door back when an earlier save is loaded', async () => {
    const you = visit();
    const saved = await you.lighthouse.game.save();
    reachElias(you);
    you.lighthouse.game.load(saved.data);
    expect(you.view('dialogue')).toBeUndefined();
    expect(you.lighthouse.getWorld()).toEqual({ scene: 'kitchen', done: [] });
    you.use('key', 'Pick Up');
    you.use('door', 'Try the door');
  });
});

describe('leaves nothing behind', () => {
  function traces(you: Visitor) {
    you.wait(10);
    const { interaction, dialogue } = you.directors;
    return {
      wiring: you.lighthouse.game.getSnapshot(),
      targets: Object.values(LAYOUTS).flatMap(({ props }) => props.filter(({ id }) => interaction.getTarget(id))),
      shown: you.seat.screen.getSnapshot().presentations.map(({ id }) => id),
      input: you.seat.screen.input,
      conversations: dialogue.getConversations(),
      avatar: { ...you.seat.avatar },
    };
  }

  it('after a change of scene, and after a fall', () => {
    const you = visit();
    you.emptyChest();
    you.climb();
    const before = traces(you);
    expect(before.targets).toEqual(LAYOUTS.lantern.props);

    you.use('hatch', 'Go down');
    you.use('stairs', 'Climb');
    expect(traces(you)).toEqual(before);

    for (let falls = 0; falls < 2; falls++) {
      you.walkTo('gap', () => you.view('dialogue') !== undefined);
      expect(you.say()).toContain('herring');
      expect(traces(you)).toEqual(before);
    }
  });

  it('after the game is disposed in a conversation', () => {
    const you = visit();
    you.use('nan', 'Talk');
    you.lighthouse.game.dispose();
    const { ui, interaction, dialogue } = you.directors;
    expect([
      ui.players,
      interaction.interactionIds(),
      dialogue.getConversations(),
      you.lighthouse.party.avatars,
    ]).toEqual([[], [], [], []]);
  });
});
