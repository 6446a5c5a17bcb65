import { bindControls } from '@directors/director-bridge/interaction-ui';
import { toggleBag } from '@directors/director-bridge/inventory-ui';
import { type Device, type MountedUI, mount } from '@directors/ui-director/dom';
import { walk } from '../game/walking';
import type { World } from '../game/world';
import { FRENCH } from './french';
import type { Frame, Host, HostModule } from './host';
import { type MenuCommands, Menus } from './menus';
import { minimap, minimapView } from './minimap';
import { PICTURES } from './pictures';
import type { Seat } from './session';
import type { Preferences, Settings } from './settings';

/** The whole page, or a half of it. */
export type Side = keyof Settings['bindings'];

const DEVICES: Readonly<Record<Side, Device[] | undefined>> = {
  solo: undefined,
  left: ['keyboard', 'mouse', 'touch', 'gamepad:1'],
  right: ['keyboard', 'mouse', 'touch', 'gamepad:0'],
};
const CHARACTERS_A_SECOND = [20, 35, 60, 110, Infinity];
/** The rooms are open to the south like a stage, so the camera swings only so far. */
const WIDEST_HEADING = 0.6;

/** What a pane is made of. */
export interface PaneSetup {
  readonly element: HTMLElement;
  readonly seat: Seat;
  readonly side: Side;
  readonly engine: HostModule;
  readonly host: Host;
  readonly settings: Settings;
  readonly commands: MenuCommands;
}

/** One player's part of the page: the engine's picture, the UI over it, and their devices. */
export class Pane {
  readonly menus: Menus;
  private readonly ui: MountedUI;
  private readonly handling: ReturnType<typeof bindControls>;
  private heading = 0;
  private mapped: World | undefined;

  constructor(private readonly setup: PaneSetup) {
    const { element, seat, side, engine, settings, commands } = setup;
    this.ui = mount(seat.screen, {
      root: element,
      devices: DEVICES[side],
      bindings: settings.bindings[side],
      pointerLock: engine.turns && side === 'solo',
      renderers: { minimap },
      icons: (name) => PICTURES.get(name),
    });
    const { controls } = this.ui;
    this.handling = bindControls(seat, controls);
    this.menus = new Menus(seat.screen, controls, commands);
    controls.onPress('inventory', () => toggleBag(seat.screen));
    controls.onPress('journal', () => {
      if (!seat.screen.cancel('journal')) seat.screen.submitEntry({ presentationId: 'tracker', entryId: 'journal' });
    });
  }

  apply({ language, textSpeed }: Preferences): void {
    this.ui.configure({
      translate: (key) => (language === 'fr' ? FRENCH[key] : undefined),
      textSpeed: CHARACTERS_A_SECOND[textSpeed - 1],
    });
  }

  /** Turns the camera, and walks the player in the direction that they see themselves steering. */
  steer(world: World, dt: number): void {
    const { controls } = this.ui;
    this.handling.update(dt);
    const turned = this.heading - controls.takeLook(dt).x;
    if (this.setup.engine.turns) this.heading = Math.max(-WIDEST_HEADING, Math.min(WIDEST_HEADING, turned));
    const { x, y } = controls.move;
    const [sin, cos] = [Math.sin(this.heading), Math.cos(this.heading)];
    walk(this.setup.seat.avatar, { x: x * cos - y * sin, z: -x * sin - y * cos }, dt, world);
  }

  draw(shared: Omit<Frame, 'self' | 'heading'>): void {
    const { host, seat } = this.setup;
    const { screen, avatar } = seat;
    const { heading } = this;
    if (screen.get('title') || screen.get('ending')) return;
    screen.setCamera(host.draw({ ...shared, self: avatar, heading }));
    if (this.mapped !== shared.world) screen.show({ id: 'minimap', type: 'minimap', view: minimapView(shared.world) });
    this.mapped = shared.world;
    screen.setGauge('minimap', { values: { x: avatar.x, z: avatar.z, facing: avatar.facing, heading } });
  }

  dispose(): void {
    this.handling();
    this.menus.dispose();
    this.ui.dispose();
    this.setup.host.dispose();
    this.setup.element.remove();
  }
}
