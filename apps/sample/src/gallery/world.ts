import type { Exhibit } from './exhibit';

/** With this camera, anchors run from −1 to 1 across the viewport. */
const FLAT_CAMERA = { viewProjection: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] };
const HOLD_SECONDS = 1.2;

/** Meters, labels, a marker and a prompt with a hold. */
export const hud: Exhibit = (screen, controls) => {
  screen.setCamera(FLAT_CAMERA);
  const metrics = [
    { id: 'health', label: 'Health', value: 72, max: 100, data: { tone: 'danger', icon: 'heart' } },
    { id: 'oil', label: 'Lamp oil', value: 6, max: 10, data: { icon: 'oil' } },
  ];
  screen.show({ id: 'vitals', type: 'vitals', view: { metrics } });
  const entries = [
    { id: 'crank', label: 'Crank', actionId: 'use', data: { slot: 'primary', gesture: 'hold' } },
    { id: 'inspect', label: 'Inspect', actionId: 'use', data: { slot: 'secondary' } },
    { id: 'fill', label: 'Refill', actionId: 'use', enabled: false, data: { slot: 'tertiary', reason: 'Needs oil' } },
  ];
  screen.show({ id: 'lamp', type: 'prompt', view: { title: 'Lamp winch', entries } });
  screen.setGauge('lamp', { anchor: { x: 0.15, y: -0.2 } });
  const life = [{ id: 'life', label: 'Life', value: 3, max: 5, data: { tone: 'success' } }];
  screen.show({ id: 'gull', type: 'nameplate', view: { title: 'Old gull', metrics: life } });
  screen.show({ id: 'wreck', type: 'marker', view: { title: 'Wreck', data: { icon: 'map', tone: 'accent' } } });
  screen.setGauge('wreck', { anchor: { x: -3, y: -1 }, distance: 240 });

  let heldSince = 0;
  let hits = 0;
  return {
    onAction: ({ entryId }) => screen.toast(`You chose “${entryId}”.`),
    onFrame(seconds): void {
      const gull = { x: -0.5 + Math.sin(seconds / 2) * 0.12, y: 0.4 + Math.cos(seconds) * 0.04 };
      screen.setGauge('gull', { anchor: gull });
      if (!controls.isPressed('primary')) heldSince = seconds;
      screen.setGauge('lamp', { values: { crank: Math.min(1, (seconds - heldSince) / HOLD_SECONDS) } });
      if (seconds < hits) return;
      const id = `hit-${hits++}`;
      screen.show({ id, type: 'damage', view: { text: `−${3 + ((hits * 7) % 10)}`, data: { tone: 'danger' } } });
      screen.setGauge(id, { anchor: { x: 0.65 + (hits % 3) * 0.08, y: 0.3 + (hits % 2) * 0.12 } });
    },
  };
};

/** A banner and toasts, which stay so that they can be looked at. */
export const notices: Exhibit = (screen) => {
  const stay = { duration: 3600 };
  screen.banner({ title: 'Gannet Rock', text: 'The night of the storm' }, stay);
  const quest = { title: 'New quest', text: 'Light the lamp before midnight.', data: { icon: 'lantern' } };
  screen.enqueue({ type: 'corner', view: quest, ...stay });
  screen.enqueue({
    type: 'corner',
    view: { text: 'Brass key taken', data: { icon: 'key', tone: 'success' } },
    ...stay,
  });
  screen.toast({ text: 'Your bag is full.', data: { tone: 'danger' } }, stay);
  return {};
};

/** A wheel. */
export const wheel: Exhibit = (screen) => {
  const entries = [
    { id: 'talk', label: 'Talk', icon: 'talk', data: { description: 'Ask about the light' } },
    { id: 'look', label: 'Look', icon: 'eye', data: { description: 'His boots are wet' } },
    { id: 'trade', label: 'Trade', icon: 'coin', data: { description: 'He sells oil' } },
    { id: 'give', label: 'Give', icon: 'fish', data: { description: 'Offer a herring' } },
    { id: 'steal', label: 'Steal', icon: 'key', enabled: false },
  ].map((entry) => ({ ...entry, actionId: 'use' }));
  screen.show({ id: 'wheel', type: 'wheel', view: { title: 'Keeper', entries } });
  return { onAction: ({ entryId }) => screen.toast(`You chose “${entryId}”.`) };
};
