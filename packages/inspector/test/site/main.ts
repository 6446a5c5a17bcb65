import { createInspector } from '@directors/inspector';
import { mountInspector } from '@directors/inspector/panel';
import { mount } from '@directors/ui-director/dom';
import { lighthouse, ownDirector } from '../lighthouse';

const world = lighthouse();
mount(world.screen, { root: document.getElementById('game')!, pointerLock: false, textSpeed: Infinity });

/** The keys that a game's own listener has heard. */
const keys: string[] = [];
addEventListener('keydown', ({ code }) => keys.push(code));

const exposed = { world, keys, panel: mountInspector(world.game), mountInspector, createInspector, ownDirector };
Object.assign(window, exposed);

export type Exposed = typeof exposed;
