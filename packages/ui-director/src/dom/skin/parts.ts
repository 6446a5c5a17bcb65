import type { Text } from '@directors/kit';
import { html, nothing } from 'lit-html';
import type { Metric } from '../../api/view';
import type { SkinFact } from '../../skin-data';
import { phrase } from '../wording';
import { skinData } from './data';
import { type Drawing, glyph, picture, rich } from './rich-text';
import type { Scene } from './scene';

/** A line of text in an element of one class, or nothing if there is no text. */
export function line(className: string, text: Text | number | undefined, scene: Scene): Drawing {
  if (text === undefined) return nothing;
  return html`<span class=${className}>${typeof text === 'number' ? figure(text) : scene.text(text)}</span>`;
}

/** A number without the noise of floating point. */
export function figure(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** The icon, title and subtitle. */
export function heading(scene: Scene): Drawing {
  const { view, data } = scene;
  if (view.title === undefined && !data.icon && !data.subtitle) return nothing;
  const title = view.title === undefined ? nothing : html`<div class="dui-title">${rich(view.title, scene)}</div>`;
  return html`<div class="dui-heading">
    ${picture(data.icon, scene)}
    <div>${title}${line('dui-subtitle', data.subtitle, scene)}</div>
  </div>`;
}

/** The view's text. */
export function prose(scene: Scene): Drawing {
  const { text } = scene.view;
  return text === undefined ? nothing : html`<p class="dui-text">${rich(text, scene, scene.data.markup)}</p>`;
}

/** Named figures. */
export function facts(list: readonly SkinFact[] | undefined, scene: Scene): Drawing {
  if (!list?.length) return nothing;
  const fact = ({ label, value, tone }: SkinFact): Drawing =>
    html`<span class="dui-fact" data-tone=${tone ?? nothing}>${line('', label, scene)} ${line('dui-figure', value, scene)}</span>`;
  return html`<span class="dui-facts">${list.map(fact)}</span>`;
}

/** The view's metrics and the gauge's progress, as bars where they have a top. */
export function meters(scene: Scene): Drawing {
  const { view, gauge } = scene;
  // An entry that is being held draws the progress itself.
  const held = gauge?.values.size && view.entries?.some(({ id }) => gauge.values.has(id));
  const progress =
    gauge?.hasProgress && !held ? bar(gauge.progress, scene.text(view.title) || scene.presentation.id) : nothing;
  if (!view.metrics?.length) return progress;
  return html`<div class="dui-meters">${view.metrics.map((metric) => meter(metric, scene))}${progress}</div>`;
}

function meter(metric: Metric, scene: Scene): Drawing {
  const { id, label, min = 0, max } = metric;
  const { tone, icon } = skinData(metric);
  const value = scene.gauge?.values.get(id)?.value ?? metric.value;
  const plain = max === undefined ? figure(value) : `${figure(value)} / ${figure(max)}`;
  const reading = metric.text === undefined ? plain : scene.text(metric.text);
  return html`<div class="dui-meter" data-metric-id=${id} data-tone=${tone ?? nothing}>
    <span class="dui-meter-name">${picture(icon, scene)}${line('', label, scene)}</span>
    <bdi class="dui-figure" dir=${metric.text === undefined ? 'ltr' : nothing}>${reading}</bdi>
    ${max === undefined ? nothing : bar((value - min) / (max - min || 1), scene.text(label) || id, reading)}
  </div>`;
}

function bar(share: number, name: string, reading?: string): Drawing {
  const fill = Math.min(1, Math.max(0, share));
  return html`<div
    class="dui-bar"
    role=${reading ? 'meter' : 'progressbar'}
    aria-label=${name}
    aria-valuenow=${Math.round(fill * 100)}
    aria-valuetext=${reading ?? nothing}
    .style=${`--fill: ${fill.toFixed(3)}`}
  ></div>`;
}

/** A live region, which is always there so that its first message is announced. */
export function feedback(scene: Scene): Drawing {
  const message = scene.data.feedback;
  return html`<div class="dui-feedback" role="status">${line('dui-message', message, scene)}</div>`;
}

/** An owner decides what Cancel does, and for a panel that is to close it. */
function isClosable({ surface, presentation }: Scene): boolean {
  return surface.cancelCloses ?? (presentation.owner !== undefined && surface.layer === 'panel');
}

/** Does for a mouse or a finger what Cancel does. */
export function closeButton(scene: Scene): Drawing {
  if (!isClosable(scene)) return nothing;
  const close = (): boolean => scene.screen.cancel(scene.presentationId);
  const name = scene.text(phrase('close'));
  return html`<button type="button" class="dui-tool dui-close" tabindex="-1" aria-label=${name} @click=${close}></button>`;
}

/** The keys or buttons that work the focused entry. It is a picture of what the entries already say, so it is not text. */
export function hints(scene: Scene): Drawing {
  const { view, focusedEntryId, drag, controls } = scene;
  if (!view.entries?.length && !isClosable(scene)) return nothing;
  const entry = view.entries?.find(({ id }) => id === focusedEntryId);
  const offered = {
    confirm: drag ?? entry?.actionId,
    options: !drag && entry?.menu,
    carry: !drag && entry?.dragActionId,
    cancel: drag ?? isClosable(scene),
  };
  const actions = controls.bindings.getSnapshot().actions.filter(({ id }) => offered[id as keyof typeof offered]);
  const hint = ({ id, label }: (typeof actions)[number]): Drawing => {
    const words = drag && id === 'confirm' ? phrase(drag.overWorld ? 'drop' : 'place') : label;
    return html`<span data-words=${scene.text(words)}>${glyph(id, scene)}</span>`;
  };
  const shown = actions.filter(({ id }) => Object.hasOwn(offered, id) && controls.glyph(id));
  return html`<div class="dui-hints" aria-hidden="true">${shown.map(hint)}</div>`;
}
