import { html, nothing } from 'lit-html';
import { list, tabs } from './entries';
import { closeButton, facts, feedback, heading, hints, meters, prose } from './parts';
import type { Drawing } from './rich-text';
import type { Scene } from './scene';

/** A window with a heading, content that scrolls, and a foot that does not. */
export function windowFrame(scene: Scene, content: Drawing, foot: Drawing = nothing): Drawing {
  // Without entries to move through, the keyboard reaches long text only by focusing it.
  const tabIndex = scene.view.entries?.length ? nothing : 0;
  const turnsPage = scene.skin === 'modal' && !scene.view.entries?.length;
  const overWorld = scene.drag?.overWorld && scene.drag.presentationId === scene.presentationId;
  return html`<div class="dui-frame dui-window" ?data-over-world=${overWorld}>
    <div class="dui-top">${heading(scene)}${pageCount(scene)}${closeButton(scene)}</div>
    ${tabs(scene)}
    <div class="dui-scroll" tabindex=${tabIndex} ?data-confirms=${turnsPage}>${content}</div>
    ${foot}${feedback(scene)}${hints(scene)}
  </div>`;
}

function pageCount({ data: { page = 0, pages = 1 } }: Scene): Drawing {
  return pages > 1 ? html`<span class="dui-tag" dir="ltr">${page + 1} / ${pages}</span>` : nothing;
}

/** A panel or a modal. */
export function panel(scene: Scene): Drawing {
  return windowFrame(scene, [prose(scene), facts(scene.data.facts, scene), meters(scene), list(scene)]);
}

/** A toast, a banner, a tooltip or a meter: whatever the view has, with no window around it. */
export function card(scene: Scene): Drawing {
  return html`<div class="dui-frame dui-card">
    ${heading(scene)}${prose(scene)}${facts(scene.data.facts, scene)}${meters(scene)}${tabs(scene)}${list(scene)}
    ${scene.data.feedback ? feedback(scene) : nothing}
  </div>`;
}

/** A prompt or a context menu. */
export function menu(scene: Scene): Drawing {
  return html`<div class="dui-frame dui-menu">
    ${heading(scene)}${prose(scene)}
    <div class="dui-scroll">${list(scene)}</div>
    ${meters(scene)}${feedback(scene)}
  </div>`;
}
