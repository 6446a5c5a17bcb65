import type { Entry, LocalizedText } from '@directors/ui-director';
import { expect } from 'vitest';
import { createLighthouse, type Lighthouse } from '../../src/game/game';
import { walk } from '../../src/game/walking';
import { propsOf } from '../../src/game/world';
import { story } from './story';

const FRAME = 1 / 30;

/** A player with no page: they walk, read their screen, and submit its entries. */
export class Visitor {
  readonly seat;

  constructor(
    readonly lighthouse: Lighthouse,
    readonly player = 'p1',
  ) {
    this.seat = lighthouse.join(player);
    this.wait(0);
  }

  get directors() {
    return this.lighthouse.game.directors;
  }

  get done() {
    return this.lighthouse.getWorld().done;
  }

  view(presentationId: string) {
    return this.seat.screen.get(presentationId)?.view;
  }

  entry(presentationId: string, label: string) {
    const english = (text: Entry['label']) => (typeof text === 'string' ? text : (text as LocalizedText).fallback);
    return this.view(presentationId)?.entries?.find((entry) => english(entry.label).includes(label));
  }

  wait(seconds: number) {
    for (let passed = 0; passed <= seconds; passed += FRAME) this.lighthouse.game.update(FRAME);
  }

  /** Walks at a prop until it has the focus, or until `arrived` says so. */
  walkTo(id: string, arrived = () => this.seat.hand.focus?.targetId === id) {
    const { avatar } = this.seat;
    const world = this.lighthouse.getWorld();
    const { x, z } = propsOf(world).find((prop) => prop.id === id)!;
    this.wait(FRAME);
    for (let frames = 0; !arrived(); frames++) {
      if (frames > 600) throw new Error(`Never reached "${id}".`);
      const distance = Math.hypot(x - avatar.x, z - avatar.z);
      walk(avatar, { x: (x - avatar.x) / distance, z: (z - avatar.z) / distance }, FRAME, world);
      this.wait(FRAME);
    }
  }

  click(presentationId: string, label: string, actionId?: string) {
    const entry = this.entry(presentationId, label);
    const { revision = 0 } = this.seat.screen.get(presentationId) ?? {};
    const action = { presentationId, revision, entryId: entry?.id, actionId: actionId ?? entry?.actionId };
    expect(this.seat.screen.submitAction(action), `${presentationId}: ${label}`).toMatchObject({ ok: true });
  }

  use(id: string, option: string) {
    this.walkTo(id);
    this.click('interaction', option);
  }

  /** Makes these choices, reading on before and after each. It returns the lines that were read. */
  say(...choices: string[]) {
    const lines: unknown[] = [];
    for (const choice of [...choices, undefined]) {
      while (this.entry('dialogue', 'Continue')) {
        lines.push(this.view('dialogue')!.text);
        this.click('dialogue', 'Continue');
      }
      if (choice) this.click('dialogue', choice);
    }
    return lines.join('\n');
  }

  /** Closes the panels or the modal that are open. */
  close() {
    const { screen } = this.seat;
    screen.navigate(screen.getSnapshot().modalId ? 'confirm' : 'cancel');
  }

  equip(item: string) {
    this.click('inventory:launcher', 'Bag');
    this.click('inventory:bag', item, 'equip');
    this.close();
  }

  emptyChest() {
    this.use('key', 'Pick Up');
    this.use('chest', 'Open');
    this.click('inventory:container', 'Take all');
    this.close();
  }

  buy(item: string) {
    this.use('pike', 'Trade');
    this.click('inventory:container', item);
    this.close();
  }

  craft(item: string) {
    this.use('bench', 'Make something');
    this.click('inventory:crafting', item);
    this.close();
  }

  /** Opens the door with the crowbar, whatever the dice say, and climbs. */
  climb() {
    this.equip('Crowbar');
    this.use('door', 'Try the door');
    this.say('Force it');
    if (this.view('dialogue')) this.say('Lever the pins');
    this.use('stairs', 'Climb');
  }

  lightLamp() {
    this.use('lever', 'Pull');
    this.use('lens', 'Fit the wick');
    this.use('crank', 'Wind');
    this.wait(2.1);
    this.say();
  }
}

/** A new game with one player in it. */
export function visit(seed = 'gannet') {
  return new Visitor(createLighthouse(story, seed));
}
