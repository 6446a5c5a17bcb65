import type { Position, Reached } from '../conversation';
import { itemsOf, type Script, type Step, tagValue } from '../script';
import { NONE } from '../value';
import type { SavedConversation, SavedPlace } from './format';

/** A position in the present script. It is `stale` if its choices have to be evaluated again. */
export type Found = Position & { readonly stale: boolean };

/** A step with its neighbours' text. */
interface Setting {
  readonly step: Step;
  readonly before: string;
  readonly after: string;
}

/** The steps under each title, by what they read as. A title is indexed when a save first needs it. */
const indexes = new WeakMap<readonly Step[], Map<string, Setting[]>>();

function indexOf(steps: readonly Step[]): Map<string, Setting[]> {
  const index = new Map<string, Setting[]>();
  steps.forEach((step, i) => {
    const key = `${step.op} ${step.text}`;
    const setting = { step, before: steps[i - 1]?.text ?? '', after: steps[i + 1]?.text ?? '' };
    if (!index.get(key)?.push(setting)) index.set(key, [setting]);
  });
  indexes.set(steps, index);
  return index;
}

/** The steps of a node or node group that read the same, in source order. */
function lookalikes(script: Script, title: string, op: Step['op'], text: string): readonly Setting[] {
  const steps = script.places.get(title) ?? NONE;
  return (indexes.get(steps) ?? indexOf(steps)).get(`${op} ${text}`) ?? NONE;
}

function basisOf(step: Step): string {
  return JSON.stringify([step.args, step.when, step.once.length > 0, tagValue(step, 'check:')]);
}

/** Describes a step for a save. */
export function savePlace(script: Script, { step, ...worked }: Reached): SavedPlace {
  const { id, op, text, node } = step;
  const alike = lookalikes(script, node.title, op, text);
  const rank = alike.findIndex((one) => one.step === step);
  const { before = '', after = '' } = alike[rank] ?? {};
  return {
    id,
    node: node.title,
    text,
    before,
    after,
    sharesBefore: alike.some((one) => one.step !== step && one.before === before) || undefined,
    sharesAfter: alike.some((one) => one.step !== step && one.after === after) || undefined,
    rank: rank > 0 ? rank : undefined,
    alike: alike.length,
    basis: basisOf(step),
    ...worked,
  } as SavedPlace;
}

function best<T>(candidates: Iterable<T>, rank: (candidate: T) => number): T | undefined {
  let found: T | undefined;
  let most = 0;
  for (const candidate of candidates) {
    const score = rank(candidate);
    if (score > most) [found, most] = [candidate, score];
  }
  return found;
}

/** Finds a step whose node is gone, if just one in the story reads the same and has the same neighbours. */
function findRenamed(script: Script, op: Step['op'], { text, before, after }: SavedPlace): Step | undefined {
  const found = [...script.places.keys()]
    .flatMap((title) => lookalikes(script, title, op, text))
    .filter((one) => one.before === before && one.after === after);
  return found.length === 1 && (before || after) ? found[0]?.step : undefined;
}

/**
 * Finds a step by its tag, else by its text. Lookalikes are told apart by a neighbour that only this one had, else by
 * their order if there are as many as before, else by both neighbours. A mere guess could repeat an action.
 */
function findStep(script: Script, op: Step['op'], place: SavedPlace): Step | undefined {
  const tagged = script.places.get(place.id)?.[0];
  if (tagged?.op === op) return tagged;
  if (!script.places.has(place.node)) return findRenamed(script, op, place);
  const alike = lookalikes(script, place.node, op, place.text);
  return best(alike, (one) => {
    const [before, after] = [one.before === place.before, one.after === place.after];
    const both = before && after;
    // If one of them has gone it may be this one.
    if (alike.length < place.alike && !both) return 0;
    const telling = Number(before && !place.sharesBefore) + Number(after && !place.sharesAfter);
    const inOrder = one === alike[place.rank ?? 0] && (both || alike.length === place.alike);
    return telling * 4 + Number(inOrder) * 2 + Number(both);
  })?.step;
}

function restore(step: Step, { values, seen, draws, reason, chance }: SavedPlace): Reached {
  return { step, values, seen, draws, reason, chance };
}

/** Finds the set that holds most of the saved choices. A choice that is new to it is barred until it is evaluated. */
function findChoices(
  script: Script,
  places: readonly SavedPlace[],
): Omit<Found, 'callers' | 'line' | 'command'> | undefined {
  const saved = new Map(places.map((place) => [findStep(script, 'option', place), place]));
  const sets = new Set([...saved.keys()].map((option) => option?.set));
  const texts = new Set(places.map(({ text }) => text));
  const likeness = (sum: number, option: Step): number =>
    sum + Number(saved.has(option)) + Number(texts.has(option.text));
  const step = best(sets, (set) => (set ? itemsOf(set).reduce(likeness, 0) : 0));
  if (!step) return undefined;
  const options = itemsOf(step);
  return {
    step,
    stale: options.length !== places.length || options.some((option) => saved.get(option)?.basis !== basisOf(option)),
    choices: options.map((option) => {
      const place = saved.get(option);
      return place ? restore(option, place) : { step: option, values: [], reason: 'condition' };
    }),
  };
}

/** Finds where a saved conversation stands in this script, or nothing if its place or one of its detours is gone. */
export function findPosition(script: Script, saved: SavedConversation): Found | undefined {
  const find = (op: Step['op'], place: SavedPlace | undefined): Reached | undefined => {
    const step = place && findStep(script, op, place);
    return step && restore(step, place);
  };
  const callers = saved.callers.map((place) => findStep(script, 'detour', place));
  if (!callers.every((caller) => caller !== undefined)) return undefined;
  const command = find('command', saved.command);
  const line = find('line', saved.line);
  if (saved.command || !saved.choices.length) {
    const at = saved.command ? command : line;
    return at && { step: at.step, callers, line, choices: [], command, stale: false };
  }
  const set = findChoices(script, saved.choices);
  return set && { ...set, callers, line: line?.step.next === set.step ? line : undefined, command };
}

/** Whether a line's saved values were worked out from other expressions than it has now. */
export function isOutdated(line: Reached, saved: SavedPlace | undefined): boolean {
  return saved?.basis !== basisOf(line.step);
}
