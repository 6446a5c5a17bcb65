import { assertDeltaTime, directorError, EventHub, type Unsubscribe, watchable } from '@directors/kit';
import { GAME_CONTEXT, UI_CONTEXT } from './actions';
import { type Bindings, requireAction } from './bindings';
import type { Controls, ControlsEvents, ControlsSnapshot } from './controls';
import type { DeviceHost } from './device-host';
import { GamepadReader } from './gamepad';
import { type Glyph, labelOf, type PadStyle } from './glyphs';
import { type DeviceKind, familyOf, type Input, type InputFamily } from './inputs';
import { readKeyboard } from './keyboard';
import { lockWish } from './lock-policy';
import { PointerReader, type Vector } from './pointer';
import { PointerLock } from './pointer-lock';
import { Router, touchInput } from './router';
import type { Device, Seat } from './seats';

const RADIANS_PER_PIXEL = { mouse: 0.0022, touch: 0.005 };
const STICK_RADIANS_PER_SECOND = 2.6;

/** What `mount` hands to a player's input. */
export interface InputSetup extends Pick<DeviceHost, 'screen' | 'page' | 'root' | 'element' | 'signal' | 'seat'> {
  readonly bindings: Bindings;
  readonly pointerLock: boolean | undefined;
  /** Offers an action of the `ui` context to the UI, and says whether the UI used it. */
  command(action: string): boolean;
  onError(error: unknown): void;
}

/** Joins one player's devices to their screen. Games see it as `Controls`. */
export class PlayerInput implements Controls {
  readonly bindings: Bindings;
  readonly router: Router;
  readonly on: Controls['on'];
  readonly observe: Controls['observe'];
  readonly subscribe: Controls['subscribe'];
  readonly getSnapshot: Controls['getSnapshot'];

  private readonly seat: Seat;
  private readonly hub: EventHub<ControlsEvents>;
  private readonly lock: PointerLock;
  private readonly pointers: PointerReader;
  private readonly pads: GamepadReader;
  private readonly steering: Vector = { x: 0, y: 0 };
  private readonly turning: Vector = { x: 0, y: 0 };
  private device: DeviceKind;
  /** Whether the game has read `takeLook`, and so turns by the mouse. */
  private looks = false;
  private padStyle: PadStyle = 'xbox';
  private layout: ReadonlyMap<string, string> = new Map();
  private answer: ((input: Input | null) => void) | undefined;

  constructor(private readonly setup: InputSetup) {
    const { screen, page, signal } = setup;
    this.bindings = setup.bindings;
    this.hub = new EventHub(setup.onError);
    const watch = watchable(this.hub, () => this.describe());
    ({ on: this.on, observe: this.observe, subscribe: this.subscribe, getSnapshot: this.getSnapshot } = watch);
    this.seat = setup.seat;
    this.device = this.likelyDevice();
    this.router = new Router(this.bindings, {
      command: setup.command,
      isSteering: () => screen.focus !== null,
      isSuppressed: () => screen.input.gameplaySuppressed,
      pressed: (action) => this.announce(action, 'pressed'),
      released: (action, cancelled) => this.announce(action, cancelled ? 'cancelled' : 'released'),
    });
    const used = (device: DeviceKind, padStyle = this.padStyle): void => this.use(device, padStyle);
    const host: DeviceHost = { ...setup, router: this.router, used };
    this.lock = new PointerLock(host, (lost) => this.hearLock(lost));
    this.pointers = new PointerReader(host, this.lock);
    this.pads = new GamepadReader(host);
    readKeyboard(host);
    page.addEventListener('blur', () => this.releaseAll(), { signal });
    page.document.addEventListener('visibilitychange', () => this.releaseAll(), { signal });
    this.followScreen();
    this.readLayout();
  }

  get move(): Readonly<Vector> {
    const x = this.strength('moveRight') - this.strength('moveLeft');
    const y = this.strength('moveForward') - this.strength('moveBack');
    const length = Math.max(1, Math.hypot(x, y));
    this.steering.x = x / length;
    this.steering.y = y / length;
    return this.steering;
  }

  get pointer(): Readonly<Vector> | null {
    return this.lock.locked || this.device === 'gamepad' ? null : this.pointers.position;
  }

  takeLook(dtSeconds: number): Readonly<Vector> {
    assertDeltaTime(dtSeconds);
    if (!this.looks && !this.hub.disposed) {
      this.looks = true;
      this.followCursor();
    }
    const { travel } = this.pointers;
    const perPixel = this.lock.locked ? RADIANS_PER_PIXEL.mouse : RADIANS_PER_PIXEL.touch;
    const stick = STICK_RADIANS_PER_SECOND * dtSeconds;
    this.turning.x = (this.strength('lookRight') - this.strength('lookLeft')) * stick + travel.x * perPixel;
    this.turning.y = (this.strength('lookUp') - this.strength('lookDown')) * stick - travel.y * perPixel;
    travel.x = 0;
    travel.y = 0;
    return this.turning;
  }

  isPressed(action: string): boolean {
    return this.router.isPressed(action);
  }

  strength(action: string): number {
    return this.router.strength(action);
  }

  onPress(action: string, listener: () => void): Unsubscribe {
    requireAction(this.bindings.getSnapshot(), action);
    return this.on('pressed', (event) => event.action === action && listener());
  }

  pushContext(name: string, { exclusive = false } = {}): Unsubscribe {
    this.hub.assertLive();
    const defined = this.bindings.getSnapshot().actions.some(({ context }) => context === name);
    if (name === UI_CONTEXT || !(defined || name === GAME_CONTEXT)) {
      throw directorError('unknown-context', `No game action has the context "${name}". Name it in createBindings.`);
    }
    const pushed = { name, exclusive };
    this.restack([pushed, ...this.router.stack]);
    return () => this.restack(this.router.stack.filter((context) => context !== pushed));
  }

  glyph(id: string, family?: InputFamily): Glyph | undefined {
    const action = this.bindings.getSnapshot().actions.find((candidate) => candidate.id === id);
    if (!family && this.device === 'touch') return action?.touch ? { label: action.touch, style: 'touch' } : undefined;
    const pad = (family ?? this.device) === 'gamepad';
    const input = action?.inputs.find((bound) => (familyOf(bound) === 'gamepad') === pad);
    if (!input) return undefined;
    return { input, label: labelOf(input, this.padStyle, this.layout), style: pad ? this.padStyle : 'keyboard' };
  }

  nextInput(): Promise<Input | null> {
    this.hub.assertLive();
    this.stopListening();
    return new Promise((resolve) => {
      this.answer = resolve;
      this.router.capture = (input) => {
        this.stopListening(/^(Escape|PadStart|@.*)$/.test(input) ? null : input);
        return true;
      };
      this.hub.touch();
    });
  }

  /** Ends a wait for the next input. */
  stopListening(input: Input | null = null): void {
    if (!this.answer) return;
    this.answer(input);
    this.answer = undefined;
    this.router.capture = undefined;
    this.hub.touch();
  }

  setDevices(devices: readonly Device[] | undefined): void {
    this.hub.assertLive();
    this.seat.assign(devices);
    this.releaseAll();
    this.pads.restart();
    this.use(this.likelyDevice(), this.padStyle);
    this.followCursor();
  }

  /** Polls the pads, and repeats what is held. */
  tick(dtSeconds: number): void {
    this.pads.poll();
    this.router.tick(dtSeconds);
  }

  dispose(): void {
    this.releaseAll();
    this.seat.leave();
    this.hub.dispose();
  }

  private describe(): ControlsSnapshot {
    const contexts = [UI_CONTEXT, ...this.router.stack.map(({ name }) => name)];
    return { device: this.device, contexts, pointerLocked: this.lock.locked, listening: this.answer !== undefined };
  }

  private likelyDevice(): DeviceKind {
    if (this.seat.has('touch') && this.setup.page.matchMedia('(pointer: coarse)').matches) return 'touch';
    return this.seat.has('keyboard') ? 'keyboard' : 'gamepad';
  }

  private use(device: DeviceKind, padStyle: PadStyle): void {
    if (device === 'touch') this.stopListening();
    if (device === this.device && padStyle === this.padStyle) return;
    this.device = device;
    this.padStyle = padStyle;
    this.hub.commit('deviceChanged', { player: this.setup.screen.player, device });
  }

  private announce(action: string, change: 'pressed' | 'released' | 'cancelled'): void {
    const { screen } = this.setup;
    const { player } = screen;
    if (action === 'passthrough' && !screen.disposed) screen.setPassthrough(change === 'pressed');
    if (change === 'pressed') this.hub.emit('pressed', { player, action });
    else this.hub.emit('released', { player, action, cancelled: change === 'cancelled' });
  }

  private restack(stack: Router['stack']): void {
    if (stack.length === this.router.stack.length) return;
    this.router.stack = stack;
    this.router.interrupt((action) => action.inputs.some((input) => this.router.actionsFor(input).includes(action)));
    this.hub.touch();
  }

  private releaseAll(): void {
    this.stopListening();
    this.router.releaseAll();
  }

  private followScreen(): void {
    const { screen, signal } = this.setup;
    let before = screen.input;
    let passthrough = screen.passthrough;
    const stops = [
      screen.on('inputChanged', ({ input }) => {
        // Passthrough changes the mode in order that the game may keep its input.
        const modeChanged = input.mode !== before.mode && !passthrough && !screen.passthrough;
        if (modeChanged || input.gameplaySuppressed !== before.gameplaySuppressed) {
          this.router.interrupt((action) => action.inMenus === true);
        }
        before = input;
      }),
      screen.on('reset', () => this.releaseAll()),
      screen.subscribe(() => {
        passthrough = screen.passthrough;
        this.followCursor();
      }),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
    this.followCursor();
  }

  private followCursor(): void {
    const { screen, pointerLock } = this.setup;
    const ours = pointerLock !== false && this.seat.has('mouse');
    if (ours) this.lock.want(lockWish(screen, pointerLock ?? this.looks));
    else this.lock.resign();
  }

  private hearLock(lost: boolean): void {
    if (!lost) {
      this.hub.touch();
      return;
    }
    this.releaseAll();
    this.hub.commit('pointerLockLost', { player: this.setup.screen.player });
    // A listener may have opened the pause menu already, and the action would close it.
    if (this.setup.screen.input.gameplaySuppressed) return;
    this.router.feed(touchInput('pause'), 1);
    this.router.feed(touchInput('pause'), 0);
  }

  /** Chromium can tell what is printed on each key, so that an AZERTY player sees Z where others see W. */
  private readLayout(): void {
    const { keyboard } = this.setup.page.navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
    const adopt = (layout: Map<string, string>): void => {
      this.layout = layout;
      this.hub.touch();
    };
    // A frame may be denied it, and then the codes name the keys.
    keyboard?.getLayoutMap().then(adopt, () => {});
  }
}
