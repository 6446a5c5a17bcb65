import { createUIDirector, type Entry, type Screen } from '@directors/ui-director';
import * as dom from '@directors/ui-director/dom';

// Frames pass only when a test says so, so that a busy machine changes no result.
const waiting = new Map<number, FrameRequestCallback>();
let serial = 0;
let now = 0;
window.requestAnimationFrame = (callback) => {
  waiting.set(++serial, callback);
  return serial;
};
window.cancelAnimationFrame = (id) => void waiting.delete(id);

async function frames(count = 1) {
  for (let frame = 0; frame < count; frame++) {
    now += 20;
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
    await Promise.resolve();
  }
}

const pads: (Gamepad | null)[] = [null, null, null, null];
navigator.getGamepads = () => pads;

/** Sets all that is down on a pad, and lets frames pass. */
function pad(index: number, { buttons = [] as number[], axes = [0, 0, 0, 0], id = 'Pad', hold = 1 } = {}) {
  const states = Array.from({ length: 17 }, (_, at) => ({
    pressed: buttons.includes(at),
    value: +buttons.includes(at),
  }));
  pads[index] = { index, id, connected: true, mapping: 'standard', axes, buttons: states } as unknown as Gamepad;
  return frames(hold);
}

async function tapPad(index: number, ...buttons: number[]) {
  for (const button of buttons) {
    await pad(index, { buttons: [button] });
    await pad(index);
  }
}

const ui = createUIDirector({
  surfaces: {
    pause: { layer: 'modal', inputMode: 'ui-only', cursor: 'show', cancelCloses: true },
    dialogue: { layer: 'modal', inputMode: 'ui-only', cursor: 'show', hides: ['hud'] },
    wheel: { layer: 'modal', inputMode: 'ui-only', navigation: { layout: 'radial' } },
    bag: { layer: 'panel', slot: 'right', inputMode: 'game-and-ui', navigation: { columns: 3 } },
    chest: { layer: 'panel', slot: 'left', inputMode: 'game-and-ui', navigation: { columns: 3 } },
    kit: { layer: 'panel', skin: 'grid', navigation: { layout: 'spatial' } },
    quests: { layer: 'panel' },
    status: { layer: 'hud' },
    name: { layer: 'world', world: { fadeStart: 10, maxDistance: 20 } },
    prompt: { layer: 'world' },
  },
});

/** What reached the UI's listeners, the controls' and the game's own DOM listeners. */
const log: string[] = [];

function join(player: string, options: Partial<dom.MountOptions> = {}) {
  const root = document.body.appendChild(document.createElement('div'));
  root.style.cssText = 'flex: 1; min-width: 0';
  root.appendChild(document.createElement('canvas')).style.cssText = 'display: block; width: 100%; height: 100%';
  const screen = ui.addPlayer(player);
  const mounted = dom.mount(screen, { root, pointerLock: false, ...options });
  const { controls } = mounted;
  screen.on('actionAccepted', ({ actionId, entryId, value, target }) => {
    const onto = target && (target.world ? 'world' : `${target.presentationId}/${target.entryId}`);
    log.push([player, actionId, entryId, value, onto].filter((part) => part !== undefined).join(' '));
  });
  controls.on('pressed', ({ action }) => log.push(`${player} +${action}`));
  controls.on('released', ({ action, cancelled }) => log.push(`${player} ${cancelled ? 'x' : '-'}${action}`));
  return { root, screen, mounted, controls };
}

const entries = (ids: string, more: Partial<Entry> = {}): Entry[] =>
  ids.split(' ').map((id) => ({ id, label: id, actionId: 'pick', ...more }));

const menu = (screen: Screen, ids = 'a b c', type = 'pause') =>
  screen.show({ id: 'menu', type, view: { title: 'Menu', entries: entries(ids) } });

const exposed = { ...dom, ui, log, join, frames, pad, pads, tapPad, entries, menu };
Object.assign(window, { game: exposed });

declare global {
  const game: typeof exposed;
  /** The players that a test has joined. */
  var p1: ReturnType<typeof join>;
  var p2: ReturnType<typeof join>;
}
