import {
  damagedSave,
  directorError,
  type ErrorHandler,
  EventHub,
  finishLoad,
  jsonEqual,
  type LoadRefusal,
  OK,
  type PreparedLoad,
  parseOrThrow,
  type Refusal,
  readSave,
  refuse,
  type Saveable,
  type SaveData,
  type SaveFormat,
  type Success,
  type Watchable,
  watchable,
  writeSave,
} from '@directors/kit';
import * as z from 'zod/mini';
import { type Action, type ActionDefinitions, defineActions } from './actions';
import { familyOf, type Input, inputsSchema } from './inputs';

/** An input that works several actions of one context. */
export interface BindingConflict {
  readonly input: Input;
  readonly context: string;
  readonly actions: readonly string[];
}

/** Every action with the inputs that work it now. */
export interface BindingsSnapshot {
  readonly actions: readonly Action[];
  readonly conflicts: readonly BindingConflict[];
}

/** What a save held that does not fit today's actions. */
export interface BindingsReport {
  /** Actions that the game no longer defines. Their inputs are kept, and saved again. */
  readonly keptAside: readonly string[];
  readonly conflicts: readonly BindingConflict[];
}

/** The events of a player's bindings. */
export interface BindingsEvents {
  changed: { readonly actions: readonly string[] };
  loaded: { readonly report: BindingsReport };
}

/** Only what the player changed is saved, so a later build's new defaults reach the rest. */
export interface BindingsState {
  readonly changed: readonly (readonly [action: string, inputs: readonly Input[]])[];
}

/** The answer to `rebind`. */
export type RebindResult = Success | Refusal<'conflict', { conflicts: readonly BindingConflict[] }>;

/** One player's map from inputs to actions. It needs no DOM. */
export interface Bindings extends Watchable<BindingsEvents, BindingsSnapshot>, Saveable<BindingsReport, BindingsState> {
  /**
   * One input replaces the action's inputs of the same family, and a list replaces them all. An input that another
   * action of the context has is refused, unless `swap` gives that action the input that was replaced.
   */
  rebind(action: string, inputs: Input | readonly Input[], options?: { readonly swap?: boolean }): RebindResult;
  /** Gives every action its default inputs again. */
  reset(): void;
  dispose(): void;
}

/** What `createBindings` takes. */
export interface BindingsOptions {
  readonly actions?: ActionDefinitions;
  /** For a shared keyboard: this player's only keys and mouse buttons, by action. The pad's inputs stay as they are. */
  readonly keys?: Readonly<Record<string, Input | readonly Input[]>>;
  readonly onError?: ErrorHandler;
}

type Changes = ReadonlyMap<string, readonly Input[]>;

function saveFormat(): SaveFormat<BindingsState> {
  return {
    format: 'directors/bindings',
    schema: z.object({ changed: z.array(z.tuple([z.string(), inputsSchema()])) }),
  };
}

function applyChanges(defaults: ReadonlyMap<string, Action>, changes: Changes): BindingsSnapshot {
  const actions = [...defaults.values()].map((action) => ({
    ...action,
    inputs: [...new Set(changes.get(action.id) ?? action.inputs)],
  }));
  const uses = new Map<string, { input: Input; context: string; actions: string[] }>();
  for (const { id, context, inputs } of actions) {
    for (const input of inputs) {
      const key = `${input} ${context}`;
      uses.set(key, { input, context, actions: [...(uses.get(key)?.actions ?? []), id] });
    }
  }
  return { actions, conflicts: [...uses.values()].filter((use) => use.actions.length > 1) };
}

/** Finds an action, or throws `unknown-action`. */
export function requireAction({ actions }: BindingsSnapshot, id: string): Action {
  const action = actions.find((candidate) => candidate.id === id);
  if (action) return action;
  throw directorError('unknown-action', `No action "${id}". Define it in createBindings({ actions }).`);
}

/** Takes the keyboard and the mouse from every action, and gives back only what is listed. */
function replaceKeys(defaults: Map<string, Action>, keys: NonNullable<BindingsOptions['keys']>): void {
  const given = new Map(Object.entries(keys));
  const defined = applyChanges(defaults, new Map());
  for (const id of given.keys()) requireAction(defined, id);
  for (const [id, action] of defaults) {
    const own = parseOrThrow(inputsSchema(), [given.get(id) ?? []].flat(), `keys.${id}`, 'invalid-input');
    defaults.set(id, {
      ...action,
      inputs: [...own, ...action.inputs.filter((input) => familyOf(input) === 'gamepad')],
    });
  }
}

/** The changes that a rebinding comes to, with the swaps that would settle its conflicts. */
function planRebind(
  now: BindingsSnapshot,
  { id, context, inputs: before }: Action,
  after: readonly Input[],
): { changes: Changes; conflicts: BindingConflict[] } {
  const changes = new Map([[id, after]]);
  const conflicts: BindingConflict[] = [];
  const freed = before.filter((input) => !after.includes(input));
  for (const input of after.filter((wanted) => !before.includes(wanted))) {
    const rivals = now.actions.filter((other) => other.context === context && other.inputs.includes(input));
    if (rivals.length > 0) conflicts.push({ input, context, actions: [...rivals.map((rival) => rival.id), id] });
    for (const rival of rivals) {
      const spare = freed.findIndex((old) => familyOf(old) === familyOf(input));
      const exchange = spare < 0 ? [] : freed.splice(spare, 1);
      const inputs = changes.get(rival.id) ?? rival.inputs;
      changes.set(
        rival.id,
        inputs.flatMap((old) => (old === input ? exchange : [old])),
      );
    }
  }
  return { changes, conflicts };
}

/** Makes one player's bindings: the built-in actions, and the game's own. */
export function createBindings({ actions = {}, keys, onError }: BindingsOptions = {}): Bindings {
  const defaults = defineActions(actions);
  if (keys) replaceKeys(defaults, keys);
  const hub = new EventHub<BindingsEvents>(onError);
  let changed: Changes = new Map();
  const watch = watchable(hub, () => applyChanges(defaults, changed));

  function change(changes: Changes): void {
    const all = [...new Map([...changed, ...changes])];
    changed = new Map(all.filter(([id, inputs]) => !jsonEqual(inputs, defaults.get(id)?.inputs)));
    hub.commit('changed', { actions: [...changes.keys()] });
  }

  function prepareLoad(data: unknown): PreparedLoad<BindingsReport> | LoadRefusal {
    hub.assertLive();
    const read = readSave(saveFormat(), data);
    if (!read.ok) return read;
    const loaded = new Map(read.state.changed);
    if (loaded.size < read.state.changed.length) return damagedSave('state.changed: an action is listed twice.');
    const keptAside = [...loaded.keys()].filter((id) => !defaults.has(id));
    const report = { keptAside, conflicts: applyChanges(defaults, loaded).conflicts };
    return {
      ok: true,
      report,
      commit(): void {
        changed = loaded;
        hub.invalidate();
      },
      announce: () => hub.emit('loaded', { report }),
    };
  }

  return {
    ...watch,
    rebind(id, inputs, { swap = false } = {}): RebindResult {
      hub.assertLive();
      const action = requireAction(watch.getSnapshot(), id);
      const wanted = parseOrThrow(inputsSchema(), [inputs].flat(), 'inputs', 'invalid-input');
      const kept = typeof inputs === 'string' ? action.inputs.filter((old) => familyOf(old) !== familyOf(inputs)) : [];
      const { changes, conflicts } = planRebind(watch.getSnapshot(), action, [...new Set([...wanted, ...kept])]);
      if (conflicts.length > 0 && !swap) return refuse('conflict', { conflicts });
      change(changes);
      return OK;
    },
    reset(): void {
      hub.assertLive();
      change(new Map([...defaults.values()].filter(({ id }) => changed.has(id)).map(({ id, inputs }) => [id, inputs])));
    },
    save(): SaveData<BindingsState> {
      const pairs = [...changed].map(([id, inputs]) => [id, [...inputs]] as const);
      return writeSave(saveFormat(), { changed: pairs.sort(([a], [b]) => (a < b ? -1 : 1)) });
    },
    prepareLoad,
    load: (data) => finishLoad(prepareLoad(data)),
    dispose: () => hub.dispose(),
  };
}
