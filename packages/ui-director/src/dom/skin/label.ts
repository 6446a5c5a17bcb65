import { html, nothing } from 'lit-html';
import { phrase } from '../wording';
import { list } from './entries';
import { line, meters } from './parts';
import { type Drawing, picture, rich } from './rich-text';
import type { Scene } from './scene';

/** A nameplate, a marker or, on a surface with a duration, a number that floats away. There may be hundreds. */
export function label(scene: Scene): Drawing {
  const { view, data, gauge, surface } = scene;
  const distance = gauge?.hasDistance ? phrase('distance', { distance: Math.round(gauge.distance) }) : undefined;
  const words = (className: string, text: typeof view.text): Drawing =>
    text === undefined ? nothing : html`<span class=${className}>${rich(text, scene)}</span>`;
  const content = [
    picture(data.icon, scene),
    words('dui-name', view.title),
    words('dui-caption', view.text),
    line('dui-caption', distance, scene),
    meters(scene),
    list(scene),
  ];
  if (surface.duration === undefined) return html`<div class="dui-plate">${content}</div>`;
  return html`<div class="dui-float" .style=${`--life: ${surface.duration}s`}>${content}</div>`;
}
