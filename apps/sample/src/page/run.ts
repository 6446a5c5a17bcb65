import type { SaveStore } from '@directors/director-bridge/save';
import { endingOf } from '../game/quests';
import type { World } from '../game/world';
import type { HostModule } from './host';
import type { MenuCommands } from './menus';
import { Pane, type Side } from './pane';
import type { Session } from './session';
import type { Settings } from './settings';
import { openSlots, type Slots } from './slots';
import type { Sound } from './sound';

/** What lasts as long as the page. */
export interface Fixtures {
  readonly root: HTMLElement;
  readonly engine: HostModule;
  readonly store: SaveStore;
  readonly settings: Settings;
  readonly sound: Sound;
}

/** One visit, from the main menu back to it. All that it made goes with it. */
export class Run {
  private readonly panes: Pane[] = [];
  private readonly stops: (() => void)[] = [];
  private slots: Slots | undefined;
  /** The world as it was last saved or loaded. There is none at the main menu. */
  private saved: World | undefined;

  constructor(
    readonly session: Session,
    private readonly fixtures: Fixtures,
  ) {}

  /** Shows the main menu. */
  async open(quit: () => void): Promise<void> {
    const { root, engine, store, settings, sound } = this.fixtures;
    const { seats, saves } = this.session;
    const { preferences } = settings;
    this.slots = saves && (await openSlots(saves, store, seats.length));
    const commands: MenuCommands = { preferences, slots: this.slots, quit, play: (fresh) => this.play(fresh) };
    for (const [index, seat] of seats.entries()) {
      const side: Side = seats.length === 1 ? 'solo' : index === 0 ? 'left' : 'right';
      const element = root.appendChild(document.createElement('section'));
      const host = await engine.createHost(element);
      this.panes.push(new Pane({ element, seat, side, engine, host, settings, commands }));
      this.stops.push(sound.follow(seat.screen));
    }
    this.stops.push(preferences.subscribe(() => this.applyPreferences()));
    this.applyPreferences();
  }

  frame(time: number, dt: number, flash: number): void {
    const { session, panes } = this;
    for (const pane of panes) pane.steer(session.getWorld(), dt);
    session.update(dt);
    const world = session.getWorld();
    for (const pane of panes) pane.draw({ world, avatars: session.getAvatars(), time, dt, flash });
    this.fixtures.sound.update(world, session.seats);
    // An ending is not saved, so that Continue leads back to the choice.
    if (this.saved && this.saved !== world && !endingOf(world.done)) {
      this.saved = world;
      void this.slots?.autosave();
    }
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    for (const pane of this.panes) pane.dispose();
    this.session.dispose();
  }

  private play(fresh: boolean): void {
    this.saved = this.session.getWorld();
    for (const pane of this.panes) pane.menus.close();
    if (fresh) for (const { screen } of this.session.seats) screen.showModal('intro');
  }

  private applyPreferences(): void {
    const preferences = this.fixtures.settings.preferences.getSnapshot();
    document.documentElement.lang = preferences.language;
    this.session.setLanguage(preferences.language);
    this.fixtures.sound.setVolume(preferences.volume / 10);
    for (const pane of this.panes) pane.apply(preferences);
  }
}
