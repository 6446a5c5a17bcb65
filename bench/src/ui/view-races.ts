import assert from 'node:assert/strict';
import { createUIDirector, type View } from '@directors/ui-director';
import { legacy_createStore as createStore } from 'redux';
import { type Row, race } from '../measure.ts';

type State = Readonly<Record<string, { readonly revision: number; readonly view: View }>>;

/** A menu with a title. The number makes one differ from the next. */
export function createMenu(entries: number, variant: number): View {
  return {
    title: `Menu ${variant}`,
    entries: Array.from({ length: entries }, (_, index) => ({
      id: `entry-${index}`,
      label: `Choice ${index + variant}`,
      actionId: 'choose',
    })),
  };
}

/** Replaces a view and tells one listener, beside a redux store, which neither checks nor copies it. */
export function raceViews(work: string, create: (variant: number) => View, target?: number): Promise<Row> {
  const views = [create(0), create(1)] as const;
  const ourCalls = { made: 0, heard: 0 };
  const peerCalls = { made: 0, heard: 0 };

  const screen = createUIDirector({ surfaces: { menu: { layer: 'panel' } } }).addPlayer('p1');
  screen.show({ id: 'menu', type: 'menu', view: views[0] });
  screen.subscribe(() => ourCalls.heard++);
  const ours = (): unknown => screen.updateView('menu', views[++ourCalls.made & 1] as View);

  const initial: State = { menu: { revision: 1, view: views[0] } };
  const store = createStore((state: State = initial, { type, id, view }: { type: string; id: string; view: View }) =>
    type === 'updateView' ? { ...state, [id]: { revision: (state[id]?.revision ?? 0) + 1, view } } : state,
  );
  store.subscribe(() => peerCalls.heard++);
  const run = (): unknown =>
    store.dispatch({ type: 'updateView', id: 'menu', view: views[++peerCalls.made & 1] as View });

  ours();
  run();
  const { revision, view } = screen.get('menu') ?? {};
  assert.deepEqual({ revision, view }, store.getState().menu);
  assert.deepEqual(ourCalls, peerCalls);
  return race({ work, ours, peer: { name: 'redux', run }, target });
}
