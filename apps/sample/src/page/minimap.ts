import type { View } from '@directors/ui-director';
import type { Renderer } from '@directors/ui-director/dom';
import { html, render, svg } from 'lit-html';
import { say } from '../game/english';
import { nextTask } from '../game/quests';
import { LAYOUTS, propsOf, type World } from '../game/world';

type Marker = { readonly id: string; readonly x: number; readonly z: number; readonly look: string };
type MapData = { readonly radius: number; readonly markers: readonly Marker[] };

const LOOKS: Readonly<Record<string, string>> = { nan: 'person', pike: 'person', elias: 'person', gap: 'danger' };

/** The room and its markers. The next task is marked, or else the way to the room that it is in. */
export function minimapView(world: World): View {
  const props = propsOf(world);
  const goal =
    props.find(({ id }) => id === nextTask(world.done)?.at) ??
    props.find(({ kind }) => kind === 'stairs' || kind === 'hatch');
  const markers = props.map(({ id, kind, x, z }) => ({
    id,
    x,
    z,
    look: id === goal?.id ? 'goal' : (LOOKS[kind] ?? 'thing'),
  }));
  return { title: say('map'), data: { radius: LAYOUTS[world.scene].radius, markers } satisfies MapData };
}

/** A renderer of the game's own. What moves comes through the gauge, and the map turns with the camera. */
export const minimap: Renderer = (element, { text }) => ({
  update({ view }): void {
    const { radius, markers } = view.data as MapData;
    const dots = markers.map(
      ({ id, x, z, look }) => svg`<circle data-marker=${id} class=${look} cx=${x} cy=${z} r="0.3" />`,
    );
    render(
      html`<svg class="minimap" viewBox="-5.6 -5.6 11.2 11.2" role="img" aria-label=${text(view.title)}>
        <g><circle class="floor" r=${radius + 0.4} />${dots}<g class="you"><circle r="0.05" /><path d="M0 .6-.42-.42 0-.2.42-.42z" /></g></g>
      </svg>`,
      element,
    );
  },
  gauge({ values }): void {
    for (const [name, { value }] of values) element.style.setProperty(`--${name}`, `${value}`);
  },
});
