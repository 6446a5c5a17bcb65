import { html, nothing, type TemplateResult } from 'lit-html';

/** What a colour says. */
export type Tone = 'good' | 'bad' | 'warn' | 'accent' | 'plain';

/** A card with a heading. `span` is how many thirds of a wide panel it takes. */
export function card(title: string, body: unknown, { note = '', span = 1 } = {}): TemplateResult {
  return html`<section class="card" data-span=${span}>
    <h2>${title} <span class="dim">${note}</span></h2>
    ${body}
  </section>`;
}

/** A short state or reason. */
export function badge(text: string, tone: Tone = 'plain'): TemplateResult {
  return html`<span class="badge ${tone}">${text}</span>`;
}

/** An id, or something else that is typed exactly. */
export function code(text: unknown): TemplateResult {
  return html`<code>${text}</code>`;
}

/** An aside. */
export function dim(text: unknown): TemplateResult {
  return html`<span class="dim">${text}</span>`;
}

/** What stands where there is nothing to list. */
export function empty(text: string): TemplateResult {
  return html`<p class="empty">${text}</p>`;
}

/** Labels and their values. One whose value is missing or empty is left out. */
export function facts(values: Readonly<Record<string, unknown>>): TemplateResult {
  return html`<dl>
    ${Object.entries(values).map(([label, value]) => (value ? html`<dt>${label}</dt><dd>${value}</dd>` : nothing))}
  </dl>`;
}
