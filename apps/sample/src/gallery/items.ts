import type { Entry, GridCellData, RecipeData, View } from '@directors/ui-director';
import type { Exhibit } from './exhibit';

type Item = { readonly label: string; readonly icon: string; readonly text: string } & GridCellData;

const MENU = [
  { actionId: 'use', label: 'Use' },
  { actionId: 'move', label: 'Move' },
  { actionId: 'split', label: 'Split', enabled: false },
];

function slots(count: number, items: Readonly<Record<number, Item>>): (Item | undefined)[] {
  return Array.from({ length: count }, (_, slot) => items[slot]);
}

function cell(item: Item | undefined, slot: number): Entry {
  if (!item) return { id: `${slot}`, label: 'Empty', data: { empty: true } };
  const { label, icon, text, ...data } = item;
  const tooltip = { title: label, text, data: { tone: data.tone, facts: [{ label: 'Weight', value: 0.4 }] } };
  return { id: `${slot}`, label, icon, actionId: 'use', dragActionId: 'move', menu: MENU, tooltip, data };
}

/** Two grids, with drag and drop, tooltips and a context menu. */
export const bag: Exhibit = (screen) => {
  const chest = slots(10, {
    0: { label: 'Sea chart', icon: 'map', text: 'A cove is ringed in red.', price: 12 },
    1: { label: 'Herring', icon: 'fish', text: 'Salted, long ago.', quantity: 6, price: 1 },
    3: { label: 'Sea boots', icon: 'boot', text: 'Still wet.', price: 8 },
  });
  const carried = slots(15, {
    0: { label: 'Storm lantern', icon: 'lantern', text: 'Burns in any wind.', tone: 'accent', equipped: true },
    1: { label: 'Brass key', icon: 'key', text: 'Opens the lamp room.' },
    2: { label: 'Coins', icon: 'coin', text: 'Enough for oil.', quantity: 48 },
    3: { label: 'Lamp oil', icon: 'oil', text: 'An hour of light.', quantity: 3 },
    5: { label: 'Logbook', icon: 'book', text: 'The last page is torn out.', tone: 'success' },
  });
  const chestView = (): View => ({ title: 'Sea chest', entries: chest.map(cell) });
  const bagView = (): View => ({
    title: 'Bag',
    entries: carried.map(cell),
    worldDrop: true,
    metrics: [{ id: 'weight', label: 'Weight', value: carried.filter(Boolean).length * 2.5, max: 30 }],
  });
  screen.show({ id: 'chest', type: 'chest', view: chestView() });
  screen.show({ id: 'bag', type: 'bag', view: bagView() });

  const holder = (id: string): (Item | undefined)[] => (id === 'bag' ? carried : chest);
  return {
    onAction({ presentationId, entryId, target }): void {
      const from = holder(presentationId);
      const item = from[Number(entryId)];
      if (!target) {
        screen.toast(item?.text ?? '');
        return;
      }
      from[Number(entryId)] = target.world ? undefined : holder(target.presentationId)[Number(target.entryId)];
      if (!target.world) holder(target.presentationId)[Number(target.entryId)] = item;
      screen.updateView('chest', chestView());
      screen.updateView('bag', bagView());
    },
  };
};

/** Recipes, beside equipment slots and items of several cells. */
export const crafting: Exhibit = (screen) => {
  const recipe = (id: string, label: string, icon: string, data: RecipeData): Entry => ({
    ...{ id, label, icon, data },
    actionId: 'craft',
    enabled: data.craftable !== 0,
  });
  const oil = { label: 'Oil', icon: 'oil', quantity: 1 };
  const recipes = [
    recipe('oil', 'Fish oil', 'oil', {
      inputs: [{ label: 'Herring', icon: 'fish', quantity: 3, have: 6 }],
      outputs: [oil],
      craftable: 2,
    }),
    recipe('lantern', 'Signal lantern', 'lantern', {
      inputs: [
        { ...oil, quantity: 4, have: 3 },
        { label: 'Key', icon: 'key', quantity: 1, have: 1, tool: true },
      ],
      craftable: 0,
    }),
  ];
  screen.show({ id: 'bench', type: 'workbench', view: { title: 'Workbench', entries: recipes } });
  const place = (label: string, icon: string, data: GridCellData): Entry => ({ id: label, label, icon, data });
  const entries = [
    place('Sou’wester', 'hat', { x: 0, y: 0, slotLabel: 'Head', description: 'Keeps off the worst of it.' }),
    place('Nothing in hand', 'lantern', { x: 0, y: 1, slotLabel: 'Hand', empty: true }),
    place('Sea boots', 'boot', { x: 0, y: 2, slotLabel: 'Feet', description: 'Still wet.' }),
    place('Oar', 'oar', { x: 1, y: 0, height: 3, description: 'One of a pair.' }),
    place('Sea chart', 'map', { x: 2, y: 0, width: 2, height: 2, description: 'A cove is ringed in red.' }),
    place('Logbook', 'book', { x: 2, y: 2, width: 2, description: 'The last page is torn out.' }),
    { id: 'sort', label: 'Sort', actionId: 'sort', data: { button: true } },
  ];
  screen.show({ id: 'kit', type: 'kit', view: { title: 'Kit', entries } });
  return { onAction: ({ entryId }) => screen.toast(`You chose “${entryId}”.`) };
};
