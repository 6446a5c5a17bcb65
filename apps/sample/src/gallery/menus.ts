import type { View } from '@directors/ui-director';
import { showBindingsMenu } from '@directors/ui-director/dom';
import type { Exhibit } from './exhibit';

/** Tabs, and text, number and toggle entries. */
export const settings: Exhibit = (screen) => {
  const values = { name: 'Wren', slot: 1, volume: 70, subtitles: true };
  let tab = 'Game';
  const view = (): View => ({
    title: 'Settings',
    tabs: ['Game', 'About'].map((id) => ({ id, label: id, actionId: 'tab', selected: id === tab })),
    text: tab === 'About' ? 'Every surface here is the default skin, with no CSS of the gallery’s.' : undefined,
    entries:
      tab === 'About'
        ? []
        : (
            [
              { id: 'name', label: 'Name', input: { type: 'text', value: values.name }, data: { section: 'Player' } },
              { id: 'slot', label: 'Save slot', input: { type: 'number', value: values.slot, min: 1 } },
              {
                id: 'volume',
                label: 'Volume',
                input: { type: 'number', value: values.volume, min: 0, max: 100, step: 5 },
                data: { section: 'Sound' },
              },
              {
                id: 'subtitles',
                label: 'Subtitles',
                input: { type: 'toggle', value: values.subtitles },
                data: { description: 'Also for the wind and the sea' },
              },
            ] as const
          ).map((entry) => ({ ...entry, actionId: 'set' })),
  });
  screen.show({ id: 'settings', type: 'menu', view: view() });
  return {
    onAction({ actionId, entryId, value }): void {
      if (actionId === 'tab') tab = entryId;
      else Object.assign(values, { [entryId]: value });
      screen.updateView('settings', view());
    },
  };
};

/** The ready-made rebinding menu. */
export const rebinding: Exhibit = (screen, controls) => {
  showBindingsMenu(screen, controls, { type: 'menu' });
  return {};
};

/** Ten thousand entries, of which only those in sight are drawn. */
export const longList: Exhibit = (screen) => {
  const weather = ['Calm', 'Fog', 'Rain', 'Gale', 'Clear'];
  const entries = Array.from({ length: 10_000 }, (_, night) => ({
    id: `${night}`,
    label: `Night ${night + 1}`,
    actionId: 'read',
    data: { detail: weather[(night * night + (night >> 1)) % weather.length] },
  }));
  screen.show({ id: 'log', type: 'menu', view: { title: 'Logbook', entries, data: { subtitle: '10,000 nights' } } });
  return {};
};
