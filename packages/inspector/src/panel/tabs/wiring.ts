import type { GameSnapshot } from '@directors/director-bridge/container';
import { html, svg, type TemplateResult } from 'lit-html';
import { type Context, isPicked, within } from '../context';
import { joined } from '../format';
import { card, code, dim } from '../parts/blocks';
import { kindAt } from '../parts/events';
import { pageOf } from '../parts/pager';
import { table } from '../parts/table';
import { matches } from '../search';

/** A box of the graph, with the Directors that it leads to. */
interface Node {
  readonly label: string;
  readonly note: string;
  readonly links: readonly string[];
}

/** Where a column's boxes lie, and how many letters fit in one. */
interface Column {
  readonly title: string;
  readonly x: number;
  readonly width: number;
  readonly letters: number;
}

const PLUGINS: Column = { title: 'Plugins', x: 1, width: 215, letters: 20 };
const DIRECTORS: Column = { title: 'Directors', x: 330, width: 110, letters: 13 };
const ROUTES: Column = { title: 'Routes', x: 504, width: 255, letters: 28 };
const TOP = 24;
const ROW = 29;
const BOX = 22;

/** Plugins joined to the Directors that they require, and routes to their destinations. */
export function wiringTab(context: Context, game: GameSnapshot, source: string): TemplateResult {
  const { query } = context.state;
  const taken = timesTaken(context, source);
  const plugins = pageOf(
    within(context, 'plugins'),
    game.plugins.filter((plugin) => isPicked(context, plugin.player) && matches(plugin, query)),
  );
  const routes = pageOf(
    within(context, 'routes'),
    game.routes.filter((route) => matches(route, query)),
  );
  const drawing = graph(
    context,
    [...new Set([...game.directors, ...game.routes.map(({ destination }) => destination)])],
    plugins.rows.map(({ name, scope, player, requires }) => ({ label: name, note: player ?? scope, links: requires })),
    routes.rows.map(({ interactionId, destination }) => ({
      label: interactionId,
      note: `${taken.get(interactionId) ?? 0}×`,
      links: [destination],
    })),
  );
  const scopes = table(context, {
    name: 'scopes',
    rows: game.scopes.filter(({ player }) => isPicked(context, player)),
    none: 'No scope is open.',
    columns: { Scope: ({ path }) => code(path.join(' › ')), Owner: ({ player }) => player ?? dim('the game') },
  });
  const note = 'a route counts its uses in the timeline';
  return html`${card('Wiring', [html`<div class="scroll" tabindex="0">${drawing}</div>`, plugins.pager, routes.pager], { note, span: 3 })}
  ${card('Scopes', scopes, { span: 3 })}`;
}

function timesTaken({ inspector }: Context, game: string): Map<string, number> {
  const times = new Map<string, number>();
  for (const { source, name, payload } of inspector.getSnapshot().timeline) {
    if (source !== game || name !== 'routed') continue;
    const { interactionId } = payload as { readonly interactionId: string };
    times.set(interactionId, (times.get(interactionId) ?? 0) + 1);
  }
  return times;
}

function graph(context: Context, directors: string[], plugins: Node[], routes: Node[]): TemplateResult {
  const rows = Math.max(directors.length, plugins.length, routes.length);
  const middle = (index: number, count: number): number => TOP + ((index + 0.5) * rows * ROW) / count;
  const side = (column: Column, nodes: Node[], from: number, to: number): unknown =>
    nodes.map((node, index) => {
      const y = middle(index, nodes.length);
      const edges = node.links.map((link) => {
        const end = middle(directors.indexOf(link), directors.length);
        const bend = (from + to) / 2;
        return svg`<path data-kind=${kindAt(context, link)} d="M${from} ${y}C${bend} ${y} ${bend} ${end} ${to} ${end}"></path>`;
      });
      return svg`<g class="node">${edges}${box(column, y, node)}</g>`;
    });
  const centre = directors.map((label, index) => {
    const shape = box(DIRECTORS, middle(index, directors.length), { label, note: '', links: [] });
    return svg`<g class="director" data-kind=${kindAt(context, label)}>${shape}</g>`;
  });
  return html`<svg class="graph" viewBox="0 0 760 ${TOP + rows * ROW}" role="group" aria-label="Plugins and routes">
    ${[PLUGINS, DIRECTORS, ROUTES].map(({ title, x }) => svg`<text class="legend" x=${x} y="14">${title}</text>`)}
    ${side(PLUGINS, plugins, PLUGINS.x + PLUGINS.width, DIRECTORS.x)}
    ${side(ROUTES, routes, ROUTES.x, DIRECTORS.x + DIRECTORS.width)} ${centre}
  </svg>`;
}

function box({ x, width, letters }: Column, y: number, { label, note, links }: Node): unknown {
  // Dotted ids differ at their ends.
  const fitted = label.length > letters ? `…${label.slice(1 - letters)}` : label;
  return svg`<title>${joined(label, links.join(', '))}</title>
    <rect x=${x} y=${y - BOX / 2} width=${width} height=${BOX} rx="5"></rect>
    <text x=${x + 9} y=${y + 4}>${fitted}</text>
    <text class="legend" x=${x + width - 9} y=${y + 4} text-anchor="end">${note}</text>`;
}
