import type { Position, Reached } from '../conversation';
import { itemsOf, type Script, type Step, tagValue } from '../script';
import type { SavedConversation, SavedPlace } from './format';

/** A position in the present script. It is `stale` if its choices have to be evaluated again. */
export type Found = Position & { readonly stale: boolean };

/** The steps of a node or node group that read the same, each with its neighbours' text. */
function lookalikes(script: Script, title: string, op: Step['op'], text: string): [Step, string, string][] {
  const steps = script.places.get(title) ?? [];
  const found: [Step, string, string][] = [];
  steps.forEach((step, i) => {
    if (step.op === op && step.text === text) found.push([step, steps[i - 1]?.text ?? '', steps[i + 1]?.text ?? '']);
  });
  return found;
}

function basisOf(step: Step): string {
  return JSON.stringify([step.args, step.when, step.marks.length > 0, tagValue(step, 'check:')]);
}

/** Describes a step for a save. */
export function savePlace(script: Script, { step, ...worked }: Reached): SavedPlace {
  const { id, op, text, node } = step;
  const alike = lookalikes(script, node.title, op, text);
  const [, before = '', after = ''] = alike.find(([other]) => other === step) ?? [];
  return {
    id,
    node: node.title,
    text,
    before,
    after,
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

/** Finds a step by its tag, else by its text. Lookalikes need a neighbour to agree: a guess could repeat an action. */
function findStep(script: Script, op: Step['op'], place: SavedPlace): Step | undefined {
  const tagged = script.places.get(place.id)?.[0];
  if (tagged?.op === op) return tagged;
  const alike = lookalikes(script, place.node, op, place.text);
  if (place.alike === 1 && alike.length === 1) return alike[0]?.[0];
  // If one of them has gone it may be this one, so both neighbours must agree.
  const needed = alike.length < place.alike ? 2 : 1;
  return best(alike, ([step, before, after]) => {
    const agreeing = Number(before === place.before) + Number(after === place.after);
    return agreeing < needed ? 0 : agreeing * 2 + Number(step.id === place.id);
  })?.[0];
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
