import assert from 'node:assert/strict';
import { createUIDirector, type Screen } from '@directors/ui-director';
import { ROOT_FOCUS_KEY, SpatialNavigationService } from '@noriginmedia/norigin-spatial-navigation-core';
import { Lrud } from 'lrud';
import { median, type Row, race, time } from '../measure.ts';

type Direction = 'up' | 'down' | 'left' | 'right';

const CELL = { pitch: 50, size: 44 };
const PEER_LAPS = 5;

/** Entries in rows, and a lap round a square in their middle that ends where it starts. */
interface Board {
  readonly columns: number;
  readonly cells: readonly { readonly id: string; readonly row: number; readonly column: number }[];
  readonly start: string;
  readonly lap: readonly Direction[];
}

function createBoard(count: number): Board {
  const columns = Math.round(Math.sqrt(count));
  const cells = Array.from({ length: count }, (_, index) => ({
    id: `cell-${index}`,
    row: Math.floor(index / columns),
    column: index % columns,
  }));
  const corner = (columns >> 1) - 3;
  const lap = (['right', 'down', 'left', 'up'] as const).flatMap((direction) => Array<Direction>(5).fill(direction));
  return { columns, cells, start: `cell-${corner * columns + corner}`, lap };
}

function createScreen({ cells, columns, start }: Board, layout: 'grid' | 'spatial'): Screen {
  const navigation = layout === 'grid' ? { layout, columns } : { layout };
  const screen = createUIDirector({ surfaces: { board: { layer: 'panel', navigation } } }).addPlayer('p1');
  screen.show({
    id: 'board',
    type: 'board',
    view: { initialFocus: start, entries: cells.map(({ id }) => ({ id, label: id })) },
  });
  return screen;
}

/** One lap, with the focus read after each move. It gives the ids visited, in an array that it reuses. */
function ourLap(screen: Screen, { lap }: Board): () => unknown[] {
  const visited: unknown[] = [];
  return () => {
    for (let index = 0; index < lap.length; index++) {
      screen.navigate(lap[index] as Direction);
      visited[index] = screen.focus?.entryId;
    }
    return visited;
  };
}

/** Focus moves in a grid, beside lrud. */
export function raceGrid(count: number, target?: number): Promise<Row> {
  const board = createBoard(count);
  const ours = ourLap(createScreen(board, 'grid'), board);
  const lrud = new Lrud().registerNode('root', { orientation: 'vertical', isIndexAlign: true });
  for (const { id, row, column } of board.cells) {
    if (column === 0) lrud.registerNode(`row-${row}`, { parent: 'root', orientation: 'horizontal' });
    lrud.registerNode(id, { parent: `row-${row}`, isFocusable: true });
  }
  lrud.assignFocus(board.start);
  const visited: unknown[] = [];
  const run = (): unknown[] => {
    for (let index = 0; index < board.lap.length; index++) {
      visited[index] = lrud.handleKeyEvent({ direction: board.lap[index] as Direction })?.id;
    }
    return visited;
  };
  assert.deepEqual(ours(), run());
  const work = `Focus move in a grid of ${count.toLocaleString('en')}`;
  return race({ work, ours, peer: { name: 'lrud', run }, target, operations: board.lap.length });
}

/** Focus moves among rectangles, beside Norigin's core. Its moves are asynchronous, so its laps are timed whole. */
export async function raceGeometry(count: number, target?: number): Promise<Row> {
  const board = createBoard(count);
  const rects = board.cells.map(({ id, row, column }) => ({
    entryId: id,
    x: column * CELL.pitch,
    y: row * CELL.pitch,
    width: CELL.size,
    height: CELL.size,
  }));
  const screen = createScreen(board, 'spatial');
  screen.setRects('board', rects);
  const ours = ourLap(screen, board);

  const ignore = (): void => {};
  let focused = ignore;
  // Its calls settle before the move that they schedule.
  const focusAfter = (call: () => unknown): Promise<void> =>
    new Promise((resolve) => {
      focused = resolve;
      call();
    });
  const norigin = new SpatialNavigationService();
  const layouts = new Map(
    rects.map(({ entryId, x, y, width, height }) => [
      entryId,
      { x, y, width, height, left: x, top: y, right: x + width, bottom: y + height, node: {} as HTMLElement },
    ]),
  );
  norigin.init({
    layoutAdapter: {
      addEventListeners: ignore,
      removeEventListeners: ignore,
      blurNode: ignore,
      focusNode: ignore,
      measureLayout: async ({ focusKey }) => layouts.get(focusKey) ?? assert.fail(focusKey),
    },
  });
  for (const [focusKey, { node }] of layouts) {
    norigin.addFocusable({
      focusKey,
      node,
      parentFocusKey: ROOT_FOCUS_KEY,
      focusable: true,
      ...{
        saveLastFocusedChild: false,
        trackChildren: false,
        isFocusBoundary: false,
        autoRestoreFocus: false,
        forceFocus: false,
      },
      ...{ onEnterPress: ignore, onEnterRelease: ignore, onArrowPress: () => true, onArrowRelease: ignore },
      ...{ onFocus: () => focused(), onBlur: ignore, onUpdateFocus: ignore, onUpdateHasFocusedChild: ignore },
    });
  }
  await focusAfter(() => norigin.setFocus(board.start));

  const laps: number[] = [];
  for (let lap = 0; lap < PEER_LAPS; lap++) {
    const visited: string[] = [];
    const started = performance.now();
    for (const direction of board.lap) {
      await focusAfter(() => norigin.navigateByDirection(direction));
      visited.push(norigin.getCurrentFocusKey());
    }
    laps.push(((performance.now() - started) * 1e6) / board.lap.length);
    assert.deepEqual(ours(), visited);
  }
  norigin.destroy();
  const row = await time(`Focus move by geometry among ${count.toLocaleString('en')}`, ours, board.lap.length);
  return { ...row, peer: { name: 'Norigin core', value: median(laps) }, target };
}
