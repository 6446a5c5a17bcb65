import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Entry } from '../../api/view';
import type { RecipePart } from '../../skin-data';
import type { SurfaceState } from '../renderer';
import { chancePhrase, phrase } from '../wording';
import { type SkinData, skinData } from './data';
import { facts, line } from './parts';
import { type Drawing, glyph, picture, rich } from './rich-text';
import type { Scene } from './scene';

/** How an entry's button differs from a plain one. */
export interface ButtonLook {
  readonly className: string;
  readonly role?: 'menuitem' | 'tab' | 'switch';
  readonly name?: string;
  readonly style?: string;
  /** A click on it is a Confirm, so that it first completes a line that is being typed. */
  readonly confirms?: boolean;
}

/** Says whether an entry's actions would be refused. */
export function isDisabled(entry: Entry, scene: Scene): boolean {
  return entry.enabled === false || scene.view.enabled === false;
}

/** The element that every skin draws for an entry, with its state as attributes. */
export function button(entry: Entry, scene: Scene, look: ButtonLook, content: Drawing): Drawing {
  const { drag, presentationId } = scene;
  const { tone, chosen, empty } = skinData(entry);
  const { role } = look;
  return html`<button
    type="button"
    class=${look.className}
    role=${role ?? nothing}
    aria-label=${look.name ?? nothing}
    aria-disabled=${isDisabled(entry, scene) || nothing}
    aria-checked=${role === 'switch' ? Boolean(entry.input?.value) : nothing}
    aria-selected=${role === 'tab' ? Boolean(entry.selected) : nothing}
    aria-current=${(role !== 'tab' && entry.selected) || nothing}
    aria-haspopup=${entry.menu ? 'menu' : nothing}
    data-entry-id=${entry.id}
    data-tone=${tone ?? nothing}
    ?data-focused=${scene.focusedEntryId === entry.id}
    ?data-chosen=${chosen}
    ?data-empty=${empty}
    ?data-confirms=${look.confirms}
    ?data-draggable=${entry.dragActionId !== undefined}
    ?data-carried=${drag?.presentationId === presentationId && drag.entryId === entry.id}
    .style=${look.style ?? ''}
  >${content}</button>`;
}

/** An entry as a line of a list. */
export function row(entry: Entry, scene: Scene): Drawing {
  const { input } = entry;
  const data = skinData(entry);
  const disabled = isDisabled(entry, scene);
  const words = html`<span class="dui-words">
    <span class="dui-label">${check(data, scene)}${rich(entry.label, scene, data.markup)}</span>
    ${line('dui-note', data.description, scene)}${recipe(data, scene)}${facts(data.facts, scene)}
    ${line('dui-note dui-reason', disabled ? data.reason : undefined, scene)}
  </span>`;
  if (input && input.type !== 'toggle') {
    return html`<label
      class="dui-entry"
      data-entry-id=${entry.id}
      ?data-focused=${scene.focusedEntryId === entry.id}
      ?data-disabled=${disabled}
    >${picture(entry.icon, scene)}${words}${scene.fields.draw(entry, input, scene.presentation.revision, disabled)}</label>`;
  }
  const progress = scene.gauge?.values.get(entry.id)?.value;
  const plainRole = scene.skin === 'context-menu' ? 'menuitem' : undefined;
  return button(
    entry,
    scene,
    {
      className: 'dui-entry',
      role: plainRole ?? (input && 'switch'),
      style: progress === undefined ? undefined : `--fill: ${progress.toFixed(3)}`,
    },
    [glyph(data.glyph ?? data.slot, scene), picture(entry.icon, scene), words, trimmings(entry, data, scene)],
  );
}

function trimmings(entry: Entry, data: SkinData, scene: Scene): Drawing {
  const count = data.craftable ?? ((data.quantity ?? 0) > 1 ? data.quantity : undefined);
  return [
    line('dui-tag', data.gesture && phrase(data.gesture), scene),
    line('dui-detail', data.detail, scene),
    line('dui-detail', count ? `×${count}` : undefined, scene),
    line('dui-price', data.price, scene),
    data.locked ? html`<span class="dui-lock" role="img" aria-label=${scene.text(phrase('locked'))}></span>` : nothing,
    entry.input ? html`<span class="dui-switch"></span>` : nothing,
  ];
}

function check({ check: name, chance }: SkinData, scene: Scene): Drawing {
  if (name === undefined && chance === undefined) return nothing;
  const odds = chance === undefined ? undefined : chancePhrase(chance);
  const tone = chance === undefined ? 'accent' : chance < 0.35 ? 'danger' : chance < 0.65 ? 'warning' : 'success';
  return html`<span class="dui-check" data-tone=${tone}>${line('', name, scene)} ${line('', odds, scene)}</span> `;
}

function recipe({ inputs = [], outputs = [] }: SkinData, scene: Scene): Drawing {
  if (inputs.length + outputs.length === 0) return nothing;
  const part = ({ label, icon, quantity, have, tool }: RecipePart): Drawing => {
    const amount = have === undefined ? `×${quantity}` : `${have}/${quantity}`;
    const missing = have !== undefined && have < quantity;
    return html`<span class="dui-part" data-tone=${missing ? 'danger' : nothing} ?data-tool=${tool}>
      ${picture(icon, scene)}${scene.text(label)}${line('dui-figure', tool ? undefined : amount, scene)}
    </span>`;
  };
  const arrow = inputs.length > 0 && outputs.length > 0 ? html`<span class="dui-yields"></span>` : nothing;
  return html`<span class="dui-recipe">${inputs.map(part)}${arrow}${outputs.map(part)}</span>`;
}

/** How many entries lie side by side in a list. */
export function listColumns({ view, surface: { navigation } }: SurfaceState): number {
  return navigation.layout === 'grid' ? (view.columns ?? navigation.columns) : 1;
}

/** Entries in the shape of the surface's navigation, under their headings. */
export function list(scene: Scene, entries: readonly Entry[] = scene.view.entries ?? []): Drawing {
  if (entries.length === 0) return line('dui-empty', scene.data.emptyText, scene);
  const { layout } = scene.surface.navigation;
  const across = listColumns(scene);
  const inRows = layout === 'list' || layout === 'grid';
  const range = scene.rows.select(entries.length, inRows ? Math.ceil(entries.length / across) : 1);
  const [start, end] = range ? [range.first * across, range.last * across] : [0, entries.length];
  const style = range ? scene.rows.roomAround(range) : '';
  const item = (entry: Entry, index: number): Drawing => {
    const { section } = skinData(entry);
    const before = entries[start + index - 1];
    const opens = section !== undefined && (!before || scene.text(skinData(before).section) !== scene.text(section));
    return html`<div class="dui-item">${line('dui-section', opens ? section : undefined, scene)}${row(entry, scene)}</div>`;
  };
  return html`<div
    class="dui-list dui-rows"
    role=${scene.skin === 'context-menu' ? 'menu' : nothing}
    data-layout=${layout}
    .style=${`--columns: ${across}; ${style}`}
  >${repeat(entries.slice(start, end), ({ id }) => id, item)}</div>`;
}

/** The strip of tabs, between the buttons that step through them. */
export function tabs(scene: Scene): Drawing {
  const { tabs: all = [] } = scene.view;
  if (all.length === 0) return nothing;
  const tab = (entry: Entry): Drawing =>
    button(entry, scene, { className: 'dui-tab', role: 'tab' }, [picture(entry.icon, scene), rich(entry.label, scene)]);
  const bumper = (action: string): Drawing =>
    scene.controls.getSnapshot().device === 'gamepad' ? glyph(action, scene) : nothing;
  return html`<div class="dui-tabs">
    ${bumper('previous')}
    <div role="tablist">${repeat(all, ({ id }) => id, tab)}</div>
    ${bumper('next')}
  </div>`;
}
