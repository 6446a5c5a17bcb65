import { html, nothing } from 'lit-html';
import type { RichText } from '../../api/view';
import type { SkinMark } from '../../skin-data';
import { type Run, runsOf } from './runs';
import type { SkinContext } from './scene';

const IMAGE = /^(data:image\/|blob:|https?:\/\/|\.{0,2}\/.)|\.(avif|gif|jpe?g|png|svg|webp)([?#].*)?$/i;

/** Whatever lit-html can draw. Strings only ever become text nodes. */
export type Drawing = unknown;

/** An icon or a portrait. It is decoration unless it is given a name. */
export function picture(icon: string | undefined, context: Pick<SkinContext, 'icon'>, name?: string): Drawing {
  if (!icon) return nothing;
  const source = context.icon(icon);
  if (IMAGE.test(source)) return html`<img class="dui-icon" src=${source} alt=${name ?? ''} draggable="false" />`;
  if (name) return html`<span class="dui-icon" role="img" aria-label=${name}>${source}</span>`;
  return html`<span class="dui-icon" aria-hidden="true">${source}</span>`;
}

/** The key or button of an action, on the device last used. */
export function glyph(action: string | undefined, context: SkinContext, otherwise: Drawing = nothing): Drawing {
  const found = action === undefined ? undefined : context.controls.glyph(action);
  if (!found) return otherwise;
  const face = found.style === 'touch' ? picture(found.label, context) : found.label;
  return html`<kbd class="dui-glyph" data-style=${found.style} data-input=${found.input ?? nothing}>${face}</kbd>`;
}

/** Text with its spans or marks. */
export function rich(text: RichText | undefined, context: SkinContext, markup?: readonly SkinMark[]): Drawing {
  if (text === undefined) return nothing;
  return typeof text === 'string' && !markup ? text : drawRuns(runsOf(text, markup, context), context);
}

/** Runs of which only the first `typed` units show. The rest keep their room, so that no word jumps to a new line. */
export function drawRuns(runs: readonly Run[], context: SkinContext, typed = Number.POSITIVE_INFINITY): Drawing {
  let left = typed;
  return runs.map((run) => {
    const content = drawRun(run, Math.max(0, left), context);
    left -= run.text.length;
    if (run.marks.length === 0) return content;
    return html`<span data-mark=${run.marks.join(' ')} .style=${run.color ? `color: ${run.color}` : ''}>${content}</span>`;
  });
}

function drawRun({ text, icon, glyph: action }: Run, shown: number, context: SkinContext): Drawing {
  if (icon || action) {
    const whole = icon ? picture(icon, context, text) : glyph(action, context, text);
    return shown > 0 ? whole : html`<span class="dui-untyped">${whole}</span>`;
  }
  if (shown >= text.length) return text;
  return html`${text.slice(0, shown)}<span class="dui-untyped">${text.slice(shown)}</span>`;
}
