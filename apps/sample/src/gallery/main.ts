import { createUIDirector } from '@directors/ui-director';
import { mount } from '@directors/ui-director/dom';
import type { Exhibit, Running } from './exhibit';
import { bag, crafting } from './items';
import { longList, rebinding, settings } from './menus';
import { PICTURES, SEASCAPE } from './pictures';
import { choices, dialogue, modal, roll } from './story';
import { hud, notices, wheel } from './world';

const EXHIBITS = new Map<string, Exhibit>(
  Object.entries({
    hud,
    dialogue,
    choices,
    roll,
    bag,
    crafting,
    wheel,
    modal,
    notices,
    settings,
    rebinding,
    logbook: longList,
  }),
);

const panel = { layer: 'panel', inputMode: 'game-and-ui', suppressesGameplay: true, cancelCloses: true } as const;
const ui = createUIDirector({
  baseline: { cursor: 'show' },
  surfaces: {
    vitals: { layer: 'hud' },
    prompt: { layer: 'world', order: 1 },
    nameplate: { layer: 'world' },
    marker: { layer: 'world', world: { clampToEdge: true } },
    damage: { layer: 'world', duration: 1.5 },
    corner: { layer: 'notification', placement: 'bottom-start', maxVisible: 2, duration: 4 },
    dialogue: { layer: 'modal', inputMode: 'ui-only', hides: ['hud'] },
    roll: { layer: 'overlay', suppressesGameplay: true },
    wheel: { layer: 'modal', inputMode: 'ui-only', navigation: { layout: 'radial' } },
    menu: { layer: 'modal', inputMode: 'ui-only', cancelCloses: true, skin: 'panel' },
    chest: { ...panel, slot: 'left', navigation: { columns: 5 } },
    bag: { ...panel, slot: 'right', navigation: { columns: 5 } },
    workbench: { ...panel, slot: 'left' },
    kit: { ...panel, slot: 'right', skin: 'grid', navigation: { layout: 'spatial' } },
  },
});

const root = document.querySelector('main') as HTMLElement;
root.style.backgroundImage = `url("${SEASCAPE}")`;
const screen = ui.addPlayer('visitor');
const mounted = mount(screen, { root, icons: (name) => PICTURES.get(name), touchControls: true });

const links = [...EXHIBITS.keys()].map((name) =>
  Object.assign(document.createElement('a'), { href: `#${name}`, textContent: name[0]?.toUpperCase() + name.slice(1) }),
);
document.querySelector('nav')?.append(...links);

let running: Running = {};
let openedAt = 0;

function open(): void {
  const link = links.find(({ hash }) => hash === location.hash) ?? (links[0] as HTMLAnchorElement);
  for (const other of links) other.ariaCurrent = String(other === link);
  link.scrollIntoView({ inline: 'center' });
  screen.reset();
  openedAt = performance.now();
  running = (EXHIBITS.get(link.hash.slice(1)) as Exhibit)(screen, mounted.controls);
}

function frame(now: number): void {
  running.onFrame?.((now - openedAt) / 1000);
  requestAnimationFrame(frame);
}

const direction = document.querySelector('#direction') as HTMLElement;
direction.addEventListener('click', () => {
  root.dir = root.dir === 'rtl' ? 'ltr' : 'rtl';
  direction.ariaPressed = String(root.dir === 'rtl');
  mounted.configure();
});
// Choosing the open page again brings back what was closed.
for (const link of links) link.addEventListener('click', () => link.hash === location.hash && open());
addEventListener('hashchange', open);
screen.on('actionAccepted', (action) => running.onAction?.(action));
open();
requestAnimationFrame(frame);
