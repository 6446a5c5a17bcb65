import { cacheSnapshot, type ErrorHandler, EventHub, type Unsubscribe } from '@directors/kit';
import type { Attempt } from './attempts';
import { Recorder } from './recorder';
import { findSources, type Inspected, type SourceInfo } from './sources';
import type { TimelineEvent, TimelineGroup } from './timeline';

/** What `createInspector` takes after the Directors. */
export interface InspectorOptions {
  /** Receives what a subscriber threw, or a Director when it was first read. The default logs it. */
  readonly onError?: ErrorHandler;
}

/** What an inspector has recorded. */
export interface InspectorSnapshot {
  readonly sources: readonly SourceInfo[];
  /** The latest events of all sources, each cause ahead of its effects. */
  readonly timeline: readonly TimelineEvent[];
  /** The same events, as one group for each input or call. The oldest may have lost its first events. */
  readonly groups: readonly TimelineGroup[];
  /** How many older events the timeline has let go of. */
  readonly dropped: number;
  /** The latest action attempt on each presentation, the oldest first. */
  readonly attempts: readonly Attempt[];
}

/** Watches Directors, and has no way to change them. Its calls need no `this`. */
export interface Inspector {
  /** What has been recorded, frozen. It is the same object until another event comes. */
  readonly getSnapshot: () => InspectorSnapshot;
  /** The snapshot that a source gives now, or `undefined` if there is none of that name. */
  readonly getState: (source: string) => unknown;
  /** Hears that a group is complete, or that a source's state has changed. */
  readonly subscribe: (listener: () => void) => Unsubscribe;
  /** Groups as indented JSON text: by default, all that are kept. */
  readonly exportTimeline: (groups?: readonly TimelineGroup[]) => string;
  /** Forgets what has been recorded, and goes on recording. */
  readonly clear: () => void;
  /** Stops listening. What was recorded can still be read. Twice is harmless. */
  readonly dispose: () => void;
}

/** Starts to record a composed game, or Directors by name. It throws `invalid-source` for anything else. */
export function createInspector<Directors>(inspected: Inspected<Directors>, options: InspectorOptions = {}): Inspector {
  const hub = new EventHub(options.onError);
  const sources = findSources(inspected, (error) => hub.report(error));
  let stopStates: Unsubscribe[] | undefined;
  const recorder = new Recorder(() => stopStates && hub.touch());
  const stopEvents = sources.map((source) => recorder.listen(source));
  const infos = sources.map(({ name, kind }) => ({ name, kind }));
  const getSnapshot = cacheSnapshot<InspectorSnapshot>(recorder, () => ({
    sources: infos,
    ...recorder.timeline.read(),
    dropped: recorder.timeline.dropped,
    attempts: recorder.attempts.read(),
  }));

  // The sources' states are followed only for a subscriber, so that recording alone costs them less.
  const subscriptions = new Set<Unsubscribe>();
  function subscribe(listener: () => void): Unsubscribe {
    if (hub.disposed) return () => {};
    stopStates ??= sources.map(({ target }) => target.subscribe(() => recorder.noteChange()));
    const detach = hub.subscribe(listener);
    const unsubscribe = (): void => {
      detach();
      if (!subscriptions.delete(unsubscribe) || subscriptions.size > 0) return;
      for (const stop of stopStates ?? []) stop();
      stopStates = undefined;
    };
    subscriptions.add(unsubscribe);
    return unsubscribe;
  }

  return {
    getSnapshot,
    getState: (source) => sources.find(({ name }) => name === source)?.target.getSnapshot(),
    subscribe,
    exportTimeline: (groups = getSnapshot().groups) =>
      JSON.stringify({ format: 'directors/timeline', version: 1, sources: infos, groups }, null, 2),
    clear: () => recorder.clear(),
    dispose(): void {
      for (const stop of [...subscriptions, ...stopEvents.splice(0)]) stop();
      hub.dispose();
    },
  };
}
