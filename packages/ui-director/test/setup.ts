import {
  createUIDirector,
  type Entry,
  type Screen,
  type ScreenEvents,
  type SurfaceDefinitions,
  type UIDirectorOptions,
} from '@directors/ui-director';

export const surfaces = {
  label: { layer: 'world' },
  hud: { layer: 'hud' },
  hotbar: { layer: 'hud', navigation: { layout: 'row' } },
  list: { layer: 'panel' },
  bag: {
    layer: 'panel',
    slot: 'right',
    inputMode: 'game-and-ui',
    cursor: 'show',
    cancelCloses: true,
    navigation: { columns: 3 },
  },
  chest: { layer: 'panel', slot: 'left', inputMode: 'game-and-ui', cancelCloses: true, navigation: { columns: 2 } },
  map: { layer: 'panel', slot: 'full' },
  chat: { layer: 'overlay' },
  dialogue: { layer: 'overlay', inputMode: 'game-and-ui', hides: ['hud', 'world'], suppressesGameplay: true },
  popup: { layer: 'overlay', popup: true },
  pause: { layer: 'modal', inputMode: 'ui-only', cursor: 'show', cancelCloses: true },
  alert: { layer: 'system', inputMode: 'ui-only' },
} satisfies SurfaceDefinitions;

export const BASELINE = { mode: 'game-only', cursor: 'hide', gameplaySuppressed: false };

export function setup(options: UIDirectorOptions = {}) {
  const errors: unknown[] = [];
  const ui = createUIDirector({
    onError: (error) => errors.push(error),
    ...options,
    surfaces: { ...surfaces, ...options.surfaces },
  });
  const screen = ui.addPlayer('p1');
  const accepted = record(screen, 'actionAccepted');
  /** Shows a presentation whose id is its type. */
  const open = (type: string, ids = 'a b c') => screen.show({ id: type, type, view: { entries: entries(ids) } });
  return { ui, screen, errors, accepted, open };
}

/** Entries from ids with spaces between. One that starts with "-" is disabled. */
export function entries(ids: string): Entry[] {
  return (ids.match(/\S+/g) ?? []).map((word) => {
    const id = word.replace(/^-/, '');
    return { id, label: id, actionId: 'use', ...(id !== word && { enabled: false }) };
  });
}

export const record = <Name extends keyof ScreenEvents>(screen: Screen, name: Name) => {
  const payloads: ScreenEvents[Name][] = [];
  screen.on(name, (payload) => payloads.push(payload));
  return payloads;
};

export const ids = (screen: Screen) => screen.getSnapshot().presentations.map(({ id }) => id);

export const action = (screen: Screen, presentationId: string, entryId: string, more: object = {}) => ({
  presentationId,
  revision: screen.get(presentationId)?.revision ?? 0,
  entryId,
  actionId: 'use',
  ...more,
});

/** The entries that a run of commands visits. */
export const walk = (screen: Screen, commands: string) =>
  commands
    .split(' ')
    .map((command) => {
      screen.navigate(command as never);
      return screen.focus?.entryId;
    })
    .join(' ');

export function faultOf(call: () => unknown) {
  try {
    call();
  } catch (error) {
    const { code, message } = error as Error & { code: string };
    return `${code}: ${message}`;
  }
  return 'nothing was thrown';
}
