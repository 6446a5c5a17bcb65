import { directorError, jsonEqual } from '@directors/kit';
import { Lifetime } from '../plugin/lifetime';
import type { PresentedAction, Presenter, PresentingScreen, PresentOptions, ViewOf } from './contract';

/** Keeps one presentation in step with some state, and turns its accepted actions into calls. */
export function present<Screen extends PresentingScreen<unknown>, const View extends ViewOf<Screen>>(
  screen: Screen,
  options: PresentOptions<View>,
): Presenter {
  if (typeof options?.id !== 'string' || typeof options.view !== 'function' || !options.type) {
    throw directorError('invalid-argument', 'present(screen, options) needs an id, a type and a view function.');
  }
  const lifetime = new Lifetime(options.onError);
  const loop = new Loop<unknown>(screen, options, lifetime);
  lifetime.open(() => loop.start());
  return Object.assign(() => lifetime.connection(), {
    refresh: loop.refresh,
    open: () => loop.setOpen(true),
    close: () => loop.setOpen(false),
    toggle: () => loop.setOpen(!loop.isOpen),
  });
}

class Loop<View> {
  isOpen: boolean;
  readonly refresh: () => void;

  /** The revision with which it came on screen, while it is there as far as this loop has heard. */
  private shownAt: number | undefined;

  constructor(
    private readonly screen: PresentingScreen<View>,
    private readonly options: PresentOptions<View>,
    private readonly lifetime: Lifetime,
  ) {
    this.isOpen = options.open ?? true;
    this.refresh = lifetime.guard(() => this.draw());
  }

  start(): void {
    const { screen, options } = this;
    const { defer } = this.lifetime;
    defer(() => this.withdraw());
    const actions = screen.acceptedActions$.subscribe((action) => {
      if (action.presentationId === options.id) this.answer(() => this.act(action));
    });
    defer(() => actions.unsubscribe());
    defer(
      screen.on('cancelRequested', ({ presentationId }) => {
        if (presentationId === options.id) this.answer(() => options.onCancel?.());
      }),
    );
    defer(
      screen.on('presentationChanged', ({ presentationId, revision, cause }) => {
        // A removal from before it last came on screen was this loop's own.
        if (cause && presentationId === options.id && revision >= (this.shownAt ?? Infinity)) {
          this.answer(() => this.lose(cause));
        }
      }),
    );
    for (const source of options.sources ?? []) {
      const subscription = source.subscribe(this.refresh);
      defer(typeof subscription === 'function' ? subscription : () => subscription.unsubscribe());
    }
    this.refresh();
  }

  setOpen(open: boolean): void {
    this.isOpen = open;
    this.refresh();
  }

  private answer(call: () => unknown): void {
    this.lifetime.guard(call)();
    this.refresh();
  }

  private act(action: PresentedAction): unknown {
    // Actions accepted inside a listener wait in a queue, where an earlier one may have replaced the view.
    if (this.screen.get(action.presentationId)?.revision !== action.revision) return undefined;
    const { actions = {}, onAction } = this.options;
    return (Object.hasOwn(actions, action.actionId) ? actions[action.actionId] : onAction)?.(action);
  }

  private lose(cause: string): unknown {
    const { onRemoved } = this.options;
    this.shownAt = undefined;
    if (!onRemoved) this.isOpen = false;
    return onRemoved?.(cause);
  }

  private draw(): void {
    const { screen, options } = this;
    if (this.lifetime.closed || screen.disposed) return;
    // Something else has removed it, and the event that says why is on its way.
    if (this.shownAt !== undefined && !screen.get(options.id)) return;
    const view = this.isOpen ? options.view() : undefined;
    if (view) this.put(view, typeof options.type === 'string' ? options.type : options.type());
    else this.withdraw();
  }

  private put(view: View, type: string): void {
    const { screen } = this;
    const { id, onCancel, anchor } = this.options;
    const owner = onCancel && (this.options.owner ?? id);
    const current = this.shownAt === undefined ? undefined : screen.get(id);
    if (current?.type === type && jsonEqual(current.view, view)) return;
    screen.batch(() => {
      const result =
        current?.type === type
          ? screen.updateView(id, view)
          : screen.show({ id, type, view, owner, anchor: anchor?.() });
      if (!result.ok) throw directorError(result.reason, `The screen refused "${id}": ${result.reason}.`);
      this.shownAt ??= result.revision;
    });
  }

  private withdraw(): void {
    if (this.shownAt === undefined) return;
    this.shownAt = undefined;
    this.screen.remove(this.options.id);
  }
}
