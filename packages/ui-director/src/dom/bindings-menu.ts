import type { Text, Unsubscribe } from '@directors/kit';
import type { Screen } from '../api/screen';
import type { Entry, View } from '../api/view';
import { UI_CONTEXT } from './input/actions';
import type { Controls } from './input/controls';
import { phrase } from './wording';

/** What `showBindingsMenu` takes. */
export interface BindingsMenuOptions {
  /** A surface type with list navigation, and `cancelCloses` unless the game removes the menu itself. */
  readonly type: string;
  readonly id?: string;
  readonly title?: Text;
  /** The actions to list, in order. By default all but the UI's own, so that nobody locks themselves out of it. */
  readonly actions?: readonly string[];
}

/**
 * Shows a menu in which a player picks an action and presses its new input. An input that is taken is swapped.
 * It keeps itself up to date until it is removed, which the returned call also does.
 */
export function showBindingsMenu(screen: Screen, controls: Controls, options: BindingsMenuOptions): Unsubscribe {
  const { id = 'bindings', type, title = phrase('controls') } = options;
  const { bindings } = controls;
  let awaited: string | undefined;
  let swapped: readonly string[] = [];
  let open = true;

  function view(): View {
    const { actions, conflicts } = bindings.getSnapshot();
    const family = controls.getSnapshot().device === 'gamepad' ? 'gamepad' : 'keyboard';
    const listed =
      options.actions?.flatMap((wanted) => actions.filter((action) => action.id === wanted)) ??
      actions.filter(({ context }) => context !== UI_CONTEXT);
    const rows = listed.map(({ id: action, label }): Entry => {
      const detail = action === awaited ? phrase('pressInput') : (controls.glyph(action, family)?.label ?? '—');
      const tone = conflicts.some((conflict) => conflict.actions.includes(action)) ? 'danger' : undefined;
      const description = swapped.includes(action) ? phrase('swapped') : undefined;
      return { id: `action:${action}`, label, actionId: 'rebind', data: { detail, tone, description } };
    });
    const reset = { id: 'reset', label: phrase('resetBindings'), actionId: 'reset' };
    return { title, entries: [...rows, reset], data: { skin: 'panel' } };
  }

  function refresh(): void {
    if (open) screen.updateView(id, view());
  }

  async function rebind(action: string): Promise<void> {
    const next = controls.nextInput();
    awaited = action;
    refresh();
    const input = await next;
    if (awaited === action) awaited = undefined;
    const result = input === null || !open ? undefined : bindings.rebind(action, input);
    swapped = result?.ok === false ? result.conflicts.flatMap(({ actions }) => actions.slice(0, -1)) : [];
    if (input !== null && swapped.length > 0) bindings.rebind(action, input, { swap: true });
    refresh();
  }

  screen.show({ id, type, view: view() });
  const { revision = 0 } = screen.get(id) ?? {};
  const stops = [
    bindings.subscribe(refresh),
    controls.on('deviceChanged', ({ device }) => device === 'mouse' || device === 'touch' || refresh()),
    screen.on('actionAccepted', ({ presentationId, entryId, actionId }) => {
      if (presentationId !== id) return;
      swapped = [];
      if (actionId === 'reset') bindings.reset();
      else void rebind(entryId.slice('action:'.length));
    }),
    screen.on('presentationChanged', (event) => {
      const replaced = event.change === 'shown' && event.revision > revision;
      if (event.presentationId === id && (event.change === 'removed' || replaced)) stopListening();
    }),
  ];

  function stopListening(): void {
    open = false;
    for (const stop of stops) stop();
    if (awaited !== undefined) controls.stopListening();
  }

  return () => {
    if (open) screen.remove(id);
  };
}
