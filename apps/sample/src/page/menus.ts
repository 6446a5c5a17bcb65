import type { State } from '@directors/director-bridge';
import { type Presenter, present } from '@directors/director-bridge/present';
import type { Entry, Screen, View } from '@directors/ui-director';
import { type Controls, showBindingsMenu } from '@directors/ui-director/dom';
import { type Phrase, say } from '../game/english';
import type { Preferences } from './settings';
import type { Slot, Slots } from './slots';

/** What the menus ask of the page. */
export interface MenuCommands {
  readonly preferences: State<Preferences>;
  readonly slots: Slots | undefined;
  /** Leaves the main menu, for a new game or for one that has just been loaded. */
  play(fresh: boolean): void;
  /** Ends this run, and goes back to the main menu. */
  quit(): void;
}

const REBINDABLE = [
  'moveForward',
  'moveBack',
  'moveLeft',
  'moveRight',
  'primary',
  'secondary',
  'inventory',
  'journal',
  'passthrough',
];

function button(id: string, more?: Partial<Entry>): Entry {
  return { id, actionId: id, label: say(`menu.${id}` as Phrase), ...more };
}

function settingsView({ language, textSpeed, volume }: Preferences): View {
  return {
    title: say('menu.settings'),
    entries: [
      button('language', { data: { detail: language === 'fr' ? 'Français' : 'English' } }),
      button('textSpeed', { input: { type: 'number', value: textSpeed, min: 1, max: 5, step: 1 } }),
      button('volume', { input: { type: 'number', value: volume, min: 0, max: 10, step: 1 } }),
      button('controls'),
    ],
  };
}

function loadView(filled: readonly Slot[]): View {
  const entries = filled.map((slot) => ({ id: slot, actionId: 'load', label: say(`save.${slot}`) }));
  return { title: say('menu.load'), entries };
}

/** One player's menus. Each opens over the last, and Cancel steps back. */
export class Menus {
  private readonly title: Presenter;
  private readonly pause: Presenter;
  private readonly settings: Presenter;
  private readonly load: Presenter;

  constructor(
    private readonly screen: Screen,
    controls: Controls,
    private readonly commands: MenuCommands,
  ) {
    const { preferences, slots } = commands;
    const change = (changed: Partial<Preferences>): void =>
      preferences.set({ ...preferences.getSnapshot(), ...changed });
    const menu = { type: 'menu', open: false, sources: slots ? [preferences, slots] : [preferences] };
    const filled = (): readonly Slot[] => slots?.getFilled() ?? [];
    const loading = (id: string): Entry[] => (filled().length > 0 ? [button(id)] : []);

    this.settings = present(screen, {
      ...menu,
      id: 'settings',
      view: () => settingsView(preferences.getSnapshot()),
      actions: {
        language: () => change({ language: preferences.getSnapshot().language === 'en' ? 'fr' : 'en' }),
        textSpeed: ({ value }) => change({ textSpeed: Number(value) }),
        volume: ({ value }) => change({ volume: Number(value) }),
        controls: () => showBindingsMenu(screen, controls, { type: 'menu', actions: REBINDABLE }),
      },
    });
    this.load = present(screen, {
      ...menu,
      id: 'load',
      view: () => loadView(filled()),
      actions: { load: ({ entryId }) => this.restore(entryId as Slot) },
    });
    this.title = present(screen, {
      ...menu,
      id: 'title',
      type: 'title',
      open: true,
      view: () => ({
        title: say('title'),
        entries: [...loading('continue'), button('new'), ...loading('load'), button('settings')],
        data: { subtitle: say('tagline') },
      }),
      actions: {
        continue: () => this.restore('auto'),
        new: () => commands.play(true),
        load: this.load.open,
        settings: this.settings.open,
      },
    });
    this.pause = present(screen, {
      ...menu,
      id: 'pause',
      view: () => ({
        title: say('menu.paused'),
        entries: [
          button('resume'),
          ...(slots ? [button('save')] : []),
          ...loading('load'),
          button('settings'),
          button('quit'),
        ],
      }),
      actions: {
        resume: () => this.pause.close(),
        save: () => this.save(),
        load: this.load.open,
        settings: this.settings.open,
      },
    });

    controls.onPress('pause', () => {
      if (screen.getSnapshot().modalId === null) this.pause.open();
      else if (screen.activeId === 'pause') this.pause.close();
    });
    // The ending, which is the game's own view, has this button too.
    screen.on('actionAccepted', ({ actionId }) => actionId === 'quit' && commands.quit());
  }

  /** Closes every menu. */
  close(): void {
    for (const menu of [this.load, this.settings, this.pause, this.title]) menu.close();
  }

  dispose(): void {
    for (const stop of [this.load, this.settings, this.pause, this.title]) stop();
  }

  private async save(): Promise<void> {
    const saved = await this.commands.slots?.save();
    this.pause.close();
    this.tell(saved ? 'save.done' : 'save.failed');
  }

  private async restore(slot: Slot): Promise<void> {
    if (await this.commands.slots?.load(slot)) this.commands.play(false);
    else this.screen.showModal({ text: say('load.failed'), confirmText: say('do.close') });
  }

  private tell(phrase: Phrase): void {
    if (!this.screen.disposed) this.screen.toast(say(phrase));
  }
}
