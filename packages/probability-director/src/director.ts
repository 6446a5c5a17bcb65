import { EventHub, finishLoad, type LoadRefusal, type PreparedLoad, watchable } from '@directors/kit';
import type { ProbabilityDirector, ProbabilityEvents, ProbabilitySnapshot } from './api';
import { assertId, optionsOf } from './arguments';
import { Checks } from './checks/checks';
import { Notations } from './dice/notations';
import { Log } from './log';
import { Calculator } from './odds/calculator';
import { assertOptions, type ProbabilityOptions } from './options';
import { type RandomStream, randomStream } from './random-stream';
import { DEFAULT_STREAM, roll } from './roll';
import { type Defined, openSave, type ProbabilityLoadReport, saveState } from './save';
import { type Core, State } from './state';
import { Bags } from './streaks/bag';
import { Streaks } from './streaks/streak';
import { randomSeed, Streams } from './streams';
import { Tables } from './tables/tables';

/** High enough that a player never meets it, and low enough that the odds of exploding pools stay quick. */
const DEFAULT_EXPLOSION_CAP = 20;

/** Creates a Probability Director. A wrong definition throws here, with its path. */
export function createProbabilityDirector(options: ProbabilityOptions = {}): ProbabilityDirector {
  const core = createCore(options);
  const { hub, notations, calculator } = core;
  const checks = new Checks(core, options);
  const tables = new Tables(core, options);
  const bags = new Bags(core, options);
  const streaks = new Streaks(core, options);
  const defined = { check: checks.defined, table: tables.defined, bag: bags.defined, streak: streaks.defined };
  const catalogue = {
    checks: [...checks.defined.values()],
    tables: [...tables.defined.keys()],
    bags: [...bags.defined.keys()],
    streaks: [...streaks.defined.keys()],
  };

  return {
    roll: (notation, settings) => roll(core, notation, optionsOf(settings)),
    odds: (notation, settings) => calculator.odds(notations.parse(notation, optionsOf(settings).values)),
    stream(name = DEFAULT_STREAM): RandomStream {
      assertId(name, 'stream');
      return randomStream(() => {
        hub.assertLive();
        return core.state.streams.named(name).generator;
      });
    },
    resetStream(name): void {
      assertId(name, 'stream');
      if (!hub.disposed) core.state.streams.reset(name);
    },

    checkIds: Object.freeze([...checks.defined.keys()]),
    previewCheck: (id, request) => checks.preview(id, request),
    resolveCheck: (id, request) => checks.resolve(id, request),
    getCheckRecord: (id, target) => checks.record(id, target),
    reopenCheck: (id, target) => checks.reopen(id, target),

    draw: (id, settings) => tables.draw(id, optionsOf(settings)),
    tableOdds: (id, context) => tables.odds(id, optionsOf(context)),

    drawBag: (id, settings) => bags.draw(id, optionsOf(settings).actor),
    previewBag: (id, settings) => bags.preview(id, optionsOf(settings).actor),
    tryStreak: (id, settings) => streaks.attempt(id, optionsOf(settings).actor),
    previewStreak: (id, settings) => streaks.preview(id, optionsOf(settings).actor),

    save: () => saveState(core.state),
    prepareLoad: (data) => prepareLoad(core, defined, data),
    load: (data) => finishLoad(prepareLoad(core, defined, data)),

    removeActor(actor): void {
      assertId(actor, 'actor');
      if (hub.disposed) return;
      core.state.removeActor(actor);
      hub.commit('actorRemoved', Object.freeze({ actor }));
    },
    dispose: () => hub.dispose(),

    // Last, since V8 adds the fields that follow a spread one by one.
    ...watchable<ProbabilityEvents, ProbabilitySnapshot>(hub, () => ({
      seed: core.state.streams.seed,
      ...catalogue,
      records: core.state.records.values(),
      log: core.log.entries(),
    })),
  };
}

function createCore(options: ProbabilityOptions): Core {
  assertOptions(options);
  const calculator = new Calculator();
  return {
    hub: new EventHub(options.onError),
    notations: new Notations(options.explosionCap ?? DEFAULT_EXPLOSION_CAP),
    calculator,
    log: new Log(calculator),
    state: new State(new Streams(options.seed ?? randomSeed())),
  };
}

function prepareLoad(core: Core, defined: Defined, data: unknown): PreparedLoad<ProbabilityLoadReport> | LoadRefusal {
  core.hub.assertLive();
  const opened = openSave(data, defined);
  if (!opened.ok) return opened;
  const { state, report } = opened;
  return {
    ok: true,
    report,
    commit(): void {
      core.state = state;
      core.log.clear();
      core.hub.invalidate();
    },
    announce: () => core.hub.emit('loaded', report),
  };
}
