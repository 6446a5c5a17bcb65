import { createUIDirector, type View } from '@directors/ui-director';
import { type Row, time } from '../measure.ts';

/** A perspective camera at the origin that looks along −z. */
const VIEW_PROJECTION = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.2, 0];

/** A frame in which every label moves and is projected. */
export function timeLabels(count: number): Promise<Row> {
  const ui = createUIDirector({ surfaces: { name: { layer: 'world', world: { fadeStart: 20, maxDistance: 80 } } } });
  const screen = ui.addPlayer('p1');
  const camera = { viewProjection: VIEW_PROJECTION };
  const labels = Array.from({ length: count }, (_, index) => ({
    id: `label-${index}`,
    anchor: { x: 0.5, y: 1.5, z: -5.5 - (index % 90) },
  }));
  for (const { id } of labels) screen.show({ id, type: 'name', view: { text: id } });
  const updates = labels.map(({ id, anchor }) => ({ id, gauge: { anchor } }));
  return time(`Frame that moves and places ${count.toLocaleString('en')} labels`, () => {
    let visible = 0;
    ui.update(1 / 60);
    screen.setCamera(camera);
    for (const { id, gauge } of updates) {
      gauge.anchor.x = (gauge.anchor.x + 0.01) % 4;
      screen.setGauge(id, gauge);
      if (screen.place(id)?.visible) visible++;
    }
    return visible;
  });
}

/** Replaces a view and reads it back, as a renderer does. */
export function timeViewAndRead(work: string, view: View): Promise<Row> {
  const screen = createUIDirector({ surfaces: { menu: { layer: 'panel' } } }).addPlayer('p1');
  screen.show({ id: 'menu', type: 'menu', view });
  return time(work, () => {
    screen.updateView('menu', view);
    return screen.get('menu');
  });
}

/** A bag in which every slot has data, a tooltip and a menu. */
export function createBag(slots: number): View {
  const entries = Array.from({ length: slots }, (_, slot) => ({
    id: `slot-${slot}`,
    label: { key: 'item.coin', fallback: 'Coin' },
    actionId: 'use',
    dragActionId: 'move',
    tooltip: { title: 'Coin', text: [{ text: 'Worn', italic: true }], metrics: [{ id: 'weight', value: 0.01 }] },
    menu: [
      { actionId: 'split', label: 'Split' },
      { actionId: 'drop', label: 'Drop' },
    ],
    data: { quantity: slot, rarity: 'common' },
  }));
  return { title: 'Bag', entries, metrics: [{ id: 'weight', value: 3, max: 30 }] };
}

/** An action, from its submission to one subscriber of the stream. */
export function timeAction(view: View): Promise<Row> {
  const screen = createUIDirector({ surfaces: { menu: { layer: 'panel' } } }).addPlayer('p1');
  screen.show({ id: 'menu', type: 'menu', view });
  let accepted = 0;
  screen.acceptedActions$.subscribe(() => accepted++);
  return time('Confirm, to a subscriber of the accepted action', () => screen.navigate('confirm') && accepted);
}
