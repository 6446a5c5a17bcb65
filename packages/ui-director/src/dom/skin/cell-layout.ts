import type { Surface } from '../../api/surface';
import type { Entry, View } from '../../api/view';
import { skinData } from './data';

const DEFAULT_COLUMNS = 5;

/** The columns and rows of a grid that an entry covers. */
export interface CellArea {
  readonly entry: Entry;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What is worked out from all the entries of a grid, once for each view. */
export interface CellLayout {
  readonly surface: Surface;
  readonly cells: readonly Entry[];
  readonly buttons: readonly Entry[];
  readonly columns: number;
  /** By entry id. It is empty where only the browser can tell: when cells flow around wider or placed ones. */
  readonly areas: ReadonlyMap<string, CellArea>;
  readonly rows: number;
  /** Whether any picture has no tooltip to name it. */
  readonly described: boolean;
}

const layouts = /* @__PURE__ */ new WeakMap<View, CellLayout>();

/** Where the cells of a view lie on a surface. */
export function cellLayout(view: View, surface: Surface): CellLayout {
  const known = layouts.get(view);
  if (known?.surface === surface) return known;
  const { entries = [] } = view;
  const cells = entries.filter((entry) => !skinData(entry).button);
  const columns = view.columns ?? columnsOf(cells, surface);
  const areas = areasOf(cells, columns);
  const layout = {
    surface,
    cells,
    buttons: entries.filter((entry) => skinData(entry).button),
    columns,
    areas: new Map(areas.map((area) => [area.entry.id, area])),
    rows: areas.reduce((most, { y, height }) => Math.max(most, y + height), 0),
    described: entries.some(({ icon, tooltip }) => icon && !tooltip),
  };
  layouts.set(view, layout);
  return layout;
}

function columnsOf(cells: readonly Entry[], { navigation: { layout, columns } }: Surface): number {
  if (layout === 'grid') return columns;
  const reach = cells
    .map(skinData)
    .reduce((most, { x, width = 1 }) => Math.max(most, x === undefined ? 0 : x + width), 0);
  return reach || (columns > 1 ? columns : DEFAULT_COLUMNS);
}

function areasOf(cells: readonly Entry[], columns: number): CellArea[] {
  const data = cells.map(skinData);
  const placed = data.every(({ x, y }) => x !== undefined && y !== undefined);
  const plain = data.every(({ x, y, width = 1, height = 1 }) => (x ?? y) === undefined && width * height === 1);
  if (!placed && !plain) return [];
  return cells.map((entry, index) => {
    const { x = index % columns, y = Math.floor(index / columns), width = 1, height = 1 } = skinData(entry);
    return { entry, x, y, width, height };
  });
}
