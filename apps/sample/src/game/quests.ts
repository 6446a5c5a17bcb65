import { createState, type State } from '@directors/director-bridge';
import { createSignalBus, type SignalBus } from '@directors/signal-bus';
import * as z from 'zod/mini';

/** The main quest, in order, with the prop at which each task is done. */
export const TASKS = [
  { step: 'nan', at: 'nan' },
  { step: 'key', at: 'key' },
  { step: 'flannel', at: 'chest' },
  { step: 'oil', at: 'pike' },
  { step: 'wick', at: 'bench' },
  { step: 'door', at: 'door' },
  { step: 'elias', at: 'elias' },
  { step: 'shutters', at: 'lever' },
  { step: 'fitted', at: 'lens' },
  { step: 'lit', at: 'crank' },
  { step: 'verdict', at: 'nan-aloft' },
] as const;

/** What can be found out, in any order. Each ending needs some of it. */
export const CLUES = ['painting', 'eyes', 'hand', 'cask', 'pike'] as const;

/** How the story can end. */
export const ENDINGS = ['truth', 'mercy'] as const;

const stepSchema = z.enum([...TASKS.map(({ step }) => step), ...CLUES, ...ENDINGS]);

/** Something that has happened for good. The scripts, the props and the renderers all go by these. */
export type Step = z.infer<typeof stepSchema>;

const SIGNALS = { 'story.reached': stepSchema, 'item.found': z.string() };

/** The game's signal bus. */
export type Signals = SignalBus<typeof SIGNALS>;

/** The game's own Director. It is saved and inspected like the others, and knows none of them. */
export interface QuestLog extends State<{ done: Step[] }> {
  isDone(step: Step): boolean;
}

/** Declares what the rest of the game can tell the quest log. */
export function createSignals(): Signals {
  return createSignalBus({ signals: SIGNALS });
}

/** Makes a quest log that is fed by signals alone. */
export function createQuestLog(signals: Signals): QuestLog {
  const state = createState({ schema: z.object({ done: z.array(stepSchema) }), initial: { done: [] } });
  const isDone = (step: Step): boolean => state.getSnapshot().done.includes(step);
  const reach = (step: Step): void => {
    if (!isDone(step)) state.set({ done: [...state.getSnapshot().done, step] });
  };
  signals.listen('story.reached', reach);
  signals.listen('item.found', (item) => {
    const task = TASKS.find(({ step }) => step === item);
    if (task) reach(task.step);
  });
  return { ...state, isDone };
}

/** The first task that is still to do. */
export function nextTask(done: readonly Step[]): (typeof TASKS)[number] | undefined {
  return TASKS.find(({ step }) => !done.includes(step));
}

/** The ending that was reached, if one was. */
export function endingOf(done: readonly Step[]): (typeof ENDINGS)[number] | undefined {
  return ENDINGS.find((ending) => done.includes(ending));
}
