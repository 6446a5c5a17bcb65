import { directorError, type ErrorHandler, logError } from '@directors/kit';
import type { Screen } from '../api/screen';
import type { RichText } from '../api/view';
import { BrowserFocus } from './browser-focus';
import { runCommand } from './commands';
import { runFrames } from './frame-loop';
import { Gestures } from './gestures';
import { createBindings } from './input/bindings';
import { PlayerInput } from './input/player-input';
import { checkDevices, Seat } from './input/seats';
import { checkOptions, checkSettings, type DisplaySettings, type MountedUI, type MountOptions } from './mount-options';
import type { PlayerContext } from './skin/scene';
import { SkinView } from './skin/skin-view';
import { Stage } from './stage';
import { type HostedView, type SurfaceHost, setAttribute } from './surface-host';
import { TouchControls } from './touch-controls';
import { Viewport } from './viewport';
import { plainText } from './wording';

const DEFAULT_TEXT_SPEED = 45;

/** The mount of each screen, so that a second one can close the first, as after a hot reload. */
const mounts = /* @__PURE__ */ new WeakMap<Screen, MountedUI>();

/** Draws a player's screen in a page, and gives it their keyboard, mouse, touch and pads. */
export function mount(screen: Screen, options: MountOptions): MountedUI {
  checkOptions(options);
  checkDevices(options.devices);
  if (screen.disposed) throw directorError('disposed', `The player "${screen.player}" was removed. Add them again.`);
  mounts.get(screen)?.dispose();
  const mounted = new Mount(screen, options);
  const ui: MountedUI = {
    element: mounted.viewport.element,
    controls: mounted.input,
    configure: (settings = {}) => mounted.configure(settings),
    flush(): void {
      mounted.draw();
      mounted.drawFrame(0);
    },
    dispose: () => mounted.dispose(),
  };
  mounts.set(screen, ui);
  return ui;
}

/** Wires the parts of one mounted screen, and decides when they draw. */
class Mount {
  readonly viewport: Viewport;
  readonly input: PlayerInput;
  private readonly seat: Seat;
  private readonly stage: Stage;
  private readonly focus: BrowserFocus;
  private readonly touch: TouchControls | undefined;
  private readonly context: PlayerContext;
  private readonly ended = new AbortController();
  private readonly onError: ErrorHandler;
  private settings: DisplaySettings;
  private pending: 'nothing' | 'changes' | 'everything' = 'everything';
  /** The screen's `updateCount` while nobody but this mount passes its time. */
  private ownUpdates: number;

  constructor(
    private readonly screen: Screen,
    private readonly options: MountOptions,
  ) {
    const { root, devices, bindings, pointerLock, touchControls = bindings !== undefined } = options;
    const { signal } = this.ended;
    const page = root.ownerDocument.defaultView as Window;
    const onError = options.onError ?? logError;
    this.onError = onError;
    this.settings = options;
    this.ownUpdates = screen.updateCount;
    this.viewport = new Viewport(root, screen.player, () => this.schedule('everything'));
    const { element } = this.viewport;
    this.stage = new Stage(screen, this.viewport, { createView: (host) => this.createView(host), onError });
    this.focus = new BrowserFocus(screen, this.stage);
    const seat = new Seat(page, devices);
    this.seat = seat;
    // The gestures listen first, so that a press which they swallow never becomes a game action.
    new Gestures({ screen, stage: this.stage, seat, signal, flush: () => this.draw() });
    this.input = new PlayerInput({
      ...{ screen, page, root, element, signal, seat, pointerLock, onError },
      bindings: bindings ?? createBindings({ onError }),
      command: (action) => this.command(action),
    });
    this.context = {
      screen,
      controls: this.input,
      text: (text) => this.text(text),
      icon: (name) => this.settings.icons?.(name) ?? name,
      textSpeed: () => this.settings.textSpeed ?? DEFAULT_TEXT_SPEED,
      settle: () => this.schedule('changes'),
    };
    this.touch = touchControls ? new TouchControls(this.viewport.layer('hud'), this.input, this.context) : undefined;
    // Or the browser would take a finger that drags to look around, and pan the page with it.
    if (touchControls) root.toggleAttribute('data-dui-touch', true);

    const removal = screen.acceptedActions$.subscribe({ complete: () => this.dispose() });
    const stops = [
      () => removal.unsubscribe(),
      screen.subscribe(() => this.schedule('changes')),
      this.input.subscribe(() => this.schedule('everything')),
      this.input.bindings.subscribe(() => this.schedule('everything')),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
    element.addEventListener('scroll', () => this.stage.anchorPopups(), { capture: true, signal });
    runFrames(page, signal, (dtSeconds) => this.step(dtSeconds));
    this.draw();
  }

  configure(settings: DisplaySettings): void {
    if (this.ended.signal.aborted) throw directorError('disposed', 'This UI was used after dispose(). Mount it again.');
    checkSettings(settings);
    this.settings = { ...this.settings, ...settings };
    this.schedule('everything');
  }

  draw(): void {
    if (this.pending === 'nothing' || this.ended.signal.aborted) return;
    const everything = this.pending === 'everything';
    this.pending = 'nothing';
    this.stage.draw(everything);
    this.touch?.draw();
    setAttribute(this.viewport.element, 'data-device', this.input.getSnapshot().device);
    // The browser has one focus, so it follows the player who has the keyboard.
    if (this.seat.has('keyboard')) this.focus.follow();
  }

  drawFrame(dtSeconds: number): boolean {
    return !this.ended.signal.aborted && this.stage.frame(dtSeconds);
  }

  dispose(): void {
    if (this.ended.signal.aborted) return;
    this.ended.abort();
    this.input.dispose();
    this.stage.dispose();
    this.viewport.dispose();
  }

  /** Any number of changes in one task are drawn once, and before the browser paints. */
  private schedule(what: 'changes' | 'everything'): void {
    if (this.pending === 'nothing') queueMicrotask(() => this.draw());
    if (this.pending !== 'everything') this.pending = what;
  }

  private step(dtSeconds: number): boolean {
    const { screen } = this;
    this.input.tick(dtSeconds);
    if (screen.updateCount === this.ownUpdates && !screen.disposed) {
      this.ownUpdates++;
      screen.update(dtSeconds);
    }
    return this.drawFrame(dtSeconds);
  }

  private command(action: string): boolean {
    // A typewriter has to know of a new line before the press that is to complete it.
    this.draw();
    return !this.screen.disposed && runCommand(action, this.screen, this.stage);
  }

  private createView({ body, presentation, typewriter }: SurfaceHost): HostedView {
    const { renderers = {} } = this.options;
    const context = { ...this.context, presentationId: presentation.id };
    const own = Object.hasOwn(renderers, presentation.type) ? renderers[presentation.type] : undefined;
    return own ? own(body, context) : new SkinView(body, { ...context, typewriter });
  }

  private text(text: RichText | undefined): string {
    try {
      return plainText(text, this.settings.translate);
    } catch (error) {
      this.onError(error);
      return plainText(text, undefined);
    }
  }
}
