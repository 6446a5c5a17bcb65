import { createState, type State } from '@directors/director-bridge';
import { createSaves, type SaveStore } from '@directors/director-bridge/save';
import { type ActionDefinitions, type Bindings, createBindings } from '@directors/ui-director/dom';
import * as z from 'zod/mini';
import { say } from '../game/english';

const schema = z.object({
  language: z.enum(['en', 'fr']),
  /** From 1 to 5, which is all at once. */
  textSpeed: z.int().check(z.gte(1), z.lte(5)),
  volume: z.int().check(z.gte(0), z.lte(10)),
});

/** What the settings menu changes. */
export type Preferences = z.infer<typeof schema>;

/** What outlives a run. Each change is stored at once. */
export interface Settings {
  readonly preferences: State<Preferences>;
  /** Of a player alone, and of the left and the right half of a split screen. */
  readonly bindings: Readonly<Record<'solo' | 'left' | 'right', Bindings>>;
}

/** The game's own actions, and what it changes in the built-in ones. */
const ACTIONS: ActionDefinitions = {
  inventory: { touch: 'bag' },
  journal: { label: say('journal'), inputs: ['KeyJ', 'PadNorth'], touch: 'journal', inMenus: true },
  primary: ['KeyE', 'MouseLeft', 'PadSouth'],
  confirm: ['Enter', 'Space', 'KeyE', 'PadSouth'],
  tertiary: null,
  quaternary: null,
};

function steering(up: string, left: string, down: string, right: string): Record<string, string> {
  return { up, left, down, right, moveForward: up, moveLeft: left, moveBack: down, moveRight: right };
}

// Two players share the keyboard, and each may have a pad.
const LEFT = {
  ...steering('KeyW', 'KeyA', 'KeyS', 'KeyD'),
  ...{ primary: 'KeyE', confirm: 'KeyE', secondary: 'KeyF', options: 'KeyF', inventory: 'KeyQ', journal: 'KeyR' },
  ...{ cancel: 'Escape', pause: 'Escape', passthrough: 'AltLeft' },
};
const RIGHT = {
  ...steering('ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'),
  ...{ primary: 'Enter', confirm: 'Enter', secondary: 'Period', options: 'Period', inventory: 'KeyI', journal: 'KeyJ' },
  ...{ cancel: 'Backspace', pause: 'Backspace' },
};

/** Reads the stored settings. On a first visit the language is the browser's. */
export async function loadSettings(store: SaveStore): Promise<Settings> {
  const language = navigator.language.startsWith('fr') ? 'fr' : 'en';
  const preferences = createState({ schema, initial: { language, textSpeed: 3, volume: 6 } });
  const bindings = {
    solo: createBindings({ actions: ACTIONS }),
    left: createBindings({ actions: ACTIONS, keys: LEFT }),
    right: createBindings({ actions: ACTIONS, keys: RIGHT }),
  };
  const parts = { preferences, ...bindings };
  const saves = createSaves(parts);
  await saves.loadFrom(store, 'settings');
  for (const part of Object.values(parts)) part.subscribe(() => void saves.save(store, 'settings'));
  return { preferences, bindings };
}
