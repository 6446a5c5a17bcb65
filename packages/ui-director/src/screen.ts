import { cacheSnapshot, OK, refuse } from '@directors/kit';
import * as z from 'zod/mini';
import type { UIDirector } from './api/director';
import type { Screen } from './api/screen';
import { LAYERS } from './api/surface';
import { Geometry } from './navigation/geometry';
import { argument, flag } from './requests';
import type { ScreenCore } from './screen-core';
import { asView } from './timed-queues';

const layerSchema = z.enum(LAYERS);

/**
 * The public face of a screen. A change goes through `core.change`, and so throws after `dispose`. A call that only
 * takes something away goes through `core.run`: after `dispose` it finds an empty screen, and is harmless.
 */
export function createScreen(core: ScreenCore, director: UIDirector, dispose: () => void): Screen {
  return {
    player: core.herald.player,
    director,
    dispose,
    ...listeningCalls(core),
    ...presentationCalls(core),
    ...navigationCalls(core),
    ...transientCalls(core),
    ...inputCalls(core),
    ...worldCalls(core),
    get disposed(): Screen['disposed'] {
      return core.disposed;
    },
    get focus(): Screen['focus'] {
      return core.focus.ref;
    },
    get activeId(): Screen['activeId'] {
      return core.focus.active?.id ?? null;
    },
    get drag(): Screen['drag'] {
      return core.carrier.drag;
    },
    get input(): Screen['input'] {
      return core.arbiter.input;
    },
    get inputCauses(): Screen['inputCauses'] {
      return core.arbiter.causes;
    },
    get baseline(): Screen['baseline'] {
      return core.arbiter.baseline;
    },
    get passthrough(): Screen['passthrough'] {
      return core.stage.passthrough;
    },
    get updateCount(): Screen['updateCount'] {
      return core.updateCount;
    },
    get gaugeVersion(): Screen['gaugeVersion'] {
      return core.gauges.version;
    },
    get cameraVersion(): Screen['cameraVersion'] {
      return core.viewport.version;
    },
    get safeZone(): Screen['safeZone'] {
      return core.viewport.safeZone;
    },
  };
}

function listeningCalls(
  core: ScreenCore,
): Pick<Screen, 'on' | 'observe' | 'subscribe' | 'getSnapshot' | 'acceptedActions$' | 'batch'> {
  const { herald } = core;
  return {
    on: (name, listener) => herald.audience.on(name, listener),
    observe: (observer) => herald.audience.observe(observer),
    subscribe: (listener) => herald.audience.on('subscribe', () => listener()),
    getSnapshot: cacheSnapshot(herald, () => core.snapshot()),
    acceptedActions$: herald.acceptedActions$,
    batch: (calls) => core.run(calls),
  };
}

function presentationCalls(
  core: ScreenCore,
): Pick<
  Screen,
  | 'show'
  | 'updateView'
  | 'setVisible'
  | 'setType'
  | 'toggle'
  | 'remove'
  | 'closeAll'
  | 'reset'
  | 'get'
  | 'surfaceOf'
  | 'isShown'
  | 'isInteractive'
> {
  const { stage, presentations } = core;
  return {
    show: (request) => core.change(() => presentations.show(request)),
    updateView: (id, view) => core.change(() => presentations.updateView(id, view)),
    setVisible: (id, visible) => core.change(() => presentations.setVisible(id, visible)),
    setType: (id, type) => core.change(() => presentations.setType(id, type)),
    toggle: (request) => core.change(() => presentations.toggle(request)),
    remove: (id) =>
      core.run(() => {
        const result = presentations.remove(id, 'removed');
        return !result.ok && (core.queues.withdraw(id) || core.modals.withdraw(id)) ? OK : result;
      }),
    closeAll: (layer = 'panel') =>
      core.run(() => {
        argument(layerSchema, layer, 'layer');
        presentations.discardAll(
          stage.items.values(),
          'closed',
          (item) => item.visible && item.surface.layer === layer,
        );
      }),
    reset: () => core.run(() => core.reset()),
    get: (id) => stage.items.get(id)?.publish(),
    surfaceOf: (id) => stage.items.get(id)?.surface,
    isShown: (id) => {
      const item = stage.items.get(id);
      return item !== undefined && stage.isShown(item);
    },
    isInteractive: (id) => {
      const item = stage.items.get(id);
      return item !== undefined && stage.isInteractive(item);
    },
  };
}

function navigationCalls(
  core: ScreenCore,
): Pick<
  Screen,
  | 'navigate'
  | 'setFocus'
  | 'aim'
  | 'setRects'
  | 'intercept'
  | 'cancel'
  | 'submitAction'
  | 'submitEntry'
  | 'startDrag'
  | 'drop'
  | 'cancelDrag'
> {
  const { stage, navigator, carrier } = core;
  return {
    navigate: (command) => core.change(() => navigator.navigate(command)),
    setFocus: (target) => core.change(() => core.focus.set(target?.presentationId, target?.entryId)),
    aim: (x, y) => core.change(() => navigator.aim(x, y)),
    setRects: (id, rects) =>
      core.change(() => {
        const item = stage.items.get(id);
        if (item) item.geometry = new Geometry(rects);
      }),
    intercept: (id, handler) => {
      const stop = core.run(() => navigator.intercept(id, handler));
      return () => core.run(stop);
    },
    cancel: (id) =>
      core.run(() => {
        const item = stage.items.get(id);
        return item !== undefined && stage.isShown(item) && !stage.isBlocked(item) && navigator.cancel(item);
      }),
    submitAction: (action) => core.change(() => core.actions.submit(action ?? {})),
    submitEntry: (entry) => core.change(() => core.actions.submitEntry(entry ?? {})),
    startDrag: (source) => core.change(() => carrier.start(source)),
    drop: (target) => core.change(() => carrier.drop(target)),
    cancelDrag: () => core.run(() => void carrier.cancel()),
  };
}

function transientCalls(
  core: ScreenCore,
): Pick<
  Screen,
  'openMenu' | 'dismissPopups' | 'showTooltip' | 'hideTooltip' | 'enqueue' | 'toast' | 'banner' | 'showModal' | 'update'
> {
  const { library, surfaces } = core.setup;
  const enqueue: Screen['enqueue'] = (request) => core.change(() => core.queues.enqueue(request));
  return {
    openMenu: (source, at) => core.change(() => core.menu.show(source ?? core.focus.ref, at)),
    dismissPopups: () => core.run(() => core.presentations.dismissPopups()),
    showTooltip: (anchor, tooltip) => core.change(() => core.tooltips.show(anchor, tooltip)),
    hideTooltip: () => core.run(() => core.tooltips.hide()),
    enqueue,
    toast: (content, options) => enqueue({ ...options, type: 'toast', view: asView(content, 'text') }),
    banner: (content, options) => enqueue({ ...options, type: 'banner', view: asView(content, 'title') }),
    showModal: (modal) =>
      core.change(() => {
        const content = library.resolve(modal);
        const surface = surfaces.require(content.type);
        return content.startup && !library.startupModals
          ? refuse('startup-modals-off')
          : core.modals.play(content, surface);
      }),
    update: (dtSeconds) => core.update(dtSeconds),
  };
}

function inputCalls(core: ScreenCore): Pick<Screen, 'setPassthrough' | 'setCapture' | 'suppress' | 'setBaseline'> {
  return {
    setPassthrough: (held) => {
      if (flag(held, 'held')) core.assertLive();
      core.run(() => core.setPassthrough(held));
    },
    setCapture: (id, captures) => core.change(() => core.presentations.setCapture(id, captures)),
    suppress: (owner) => {
      const release = core.change(() => core.arbiter.suppress(owner));
      return () => core.run(release);
    },
    setBaseline: (baseline) => core.change(() => core.arbiter.setBaseline(baseline)),
  };
}

function worldCalls(
  core: ScreenCore,
): Pick<Screen, 'setGauge' | 'getGauge' | 'forEachGauge' | 'setCamera' | 'place' | 'setSafeZone'> {
  const { stage, gauges, viewport } = core;
  return {
    setGauge: (id, update) => {
      core.assertLive();
      const known = stage.items.has(id);
      if (known) gauges.set(id, update);
      return known;
    },
    getGauge: (id) => gauges.get(id),
    forEachGauge: (visit, since) => gauges.forEach(visit, since),
    setCamera: (camera) => {
      if (camera) core.assertLive();
      viewport.setCamera(camera);
    },
    place: (id) => {
      const item = stage.items.get(id);
      const gauge = gauges.get(id);
      return item && gauge?.hasAnchor ? viewport.place(gauge, stage.isShown(item), item.surface.world) : undefined;
    },
    setSafeZone: (zone) => core.change(() => viewport.setSafeZone(zone)),
  };
}
