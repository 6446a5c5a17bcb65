import { messageOf, type Refusal, refuse, type Success } from '@directors/kit';
import type { DialogueDirector, DialogueOptions } from '../api';
import { createDialogueDirector } from '../director';
import type { Choice, Line } from '../view';
import { type PlanStep, parsePlan } from './plan';

/** What `runTestPlan` returns. A failure names the line of the plan, and what happened in its place. */
export type TestPlanResult = Success | Refusal<'plan-failed', { line: number; message: string }>;

/** Something that the story did. */
type Output =
  | { readonly kind: 'line' | 'command' | 'failure'; readonly text: string }
  | { readonly kind: 'options'; readonly choices: readonly Choice[] }
  | { readonly kind: 'stop' };

const PLAYER = 'player';

function spoken({ speaker, text }: Pick<Line, 'speaker' | 'text'>): string {
  return speaker === undefined ? text : `${speaker}: ${text}`;
}

/** Whether a plan's text, or its `*`, fits. A view does not keep the spaces around a speaker's colon. */
function agrees(expected: string | undefined, actual: string): boolean {
  // Editors differ in whether they save an accented letter as one character or two.
  const [wanted, shown] = [expected?.normalize(), actual.normalize()];
  return wanted === undefined || wanted === shown || wanted.replace(/ ?: */, ': ') === shown;
}

function listed(options: readonly { readonly text: string | undefined; readonly disabled: boolean }[]): string {
  return options.map(({ text, disabled }) => `\`${text ?? '*'}\`${disabled ? ' [disabled]' : ''}`).join(', ');
}

function asOption(choice: Choice): { text: string; disabled: boolean } {
  return { text: spoken(choice), disabled: !choice.available };
}

function describe(output: Output): string {
  if (output.kind === 'options') return `the options ${listed(output.choices.map(asOption))}`;
  return output.kind === 'stop' ? 'the end' : `the ${output.kind} \`${output.text}\``;
}

/** Plays a story as a plan asks. It moves on only when the plan wants the next thing, so `set` lands in between. */
class Playthrough {
  private readonly dialogue: DialogueDirector;
  private readonly outputs: Output[] = [];
  private options: (PlanStep & { kind: 'option' })[] = [];
  private node = 'Start';
  private sessionId: string | undefined;
  private picked: Choice | undefined;

  constructor(options: DialogueOptions) {
    const ignore = (): void => {};
    this.dialogue = createDialogueDirector({
      saliency: 'best-least-recent',
      fallbackCommand: ignore,
      onError: ignore,
      ...options,
    });
    const { on } = this.dialogue;
    on('lineShown', ({ line }) => this.outputs.push({ kind: 'line', text: spoken(line) }));
    on('commandStarted', ({ text }) => this.outputs.push({ kind: 'command', text }));
    on('choicesShown', ({ choices }) => this.outputs.push({ kind: 'options', choices }));
    on('choicesSkipped', ({ choices }) => this.outputs.push({ kind: 'options', choices }));
    on('failed', ({ message }) => this.outputs.push({ kind: 'failure', text: message }));
  }

  /** Takes one step of the plan, and throws if the story does something else. */
  take(step: PlanStep): void {
    switch (step.kind) {
      case 'line':
      case 'command': {
        const output = this.next();
        if (output.kind === step.kind && agrees(step.text, output.text)) return;
        throw new Error(`Expected the ${step.kind} \`${step.text ?? '*'}\`, but got ${describe(output)}.`);
      }
      case 'option':
        this.options.push(step);
        return;
      case 'select':
        this.select(step.number);
        return;
      case 'stop': {
        const output = this.next();
        if (output.kind !== 'stop') throw new Error(`Expected the end, but got ${describe(output)}.`);
        return;
      }
      case 'set':
        this.dialogue.setVariable(step.name, step.value, { player: PLAYER });
        return;
      case 'saliency':
        this.dialogue.setSaliency(step.saliency);
        return;
      case 'node':
        this.node = step.name;
        return;
      case 'restart':
        this.restart();
        return;
      default:
        throw new Error('This is no step of a test plan.');
    }
  }

  /** Ends a run. A plan may leave out its `stop`, or stop short of the end, but the story must not fail there. */
  restart(): void {
    if (this.options.length > 0) throw new Error('These options need a "select:" after them.');
    const output = this.sessionId === undefined ? undefined : this.next();
    if (output?.kind === 'failure') throw new Error(`The story ended with ${describe(output)}.`);
    this.dialogue.removePlayer(PLAYER);
    this.outputs.length = 0;
    this.node = 'Start';
    this.sessionId = undefined;
  }

  dispose(): void {
    this.dialogue.dispose();
  }

  private select(number: number): void {
    const expected = this.options;
    this.options = [];
    const output = this.next();
    const choices = output.kind === 'options' ? output.choices : [];
    const agree = choices
      .map(asOption)
      .every(({ text, disabled }, i) => agrees(expected[i]?.text, text) && expected[i]?.disabled === disabled);
    if (output.kind !== 'options' || choices.length !== expected.length || !agree) {
      throw new Error(`Expected the options ${listed(expected)}, but got ${describe(output)}.`);
    }
    this.picked = choices[number - 1];
    if (number === 0 ? choices.some(({ available }) => available) : !this.picked?.available) {
      throw new Error(
        number === 0 ? '"select: 0" is for when no option is available.' : `Option ${number} is not available.`,
      );
    }
  }

  private next(): Output {
    if (this.outputs.length === 0) this.resume();
    return this.outputs.shift() ?? { kind: 'stop' };
  }

  private resume(): void {
    const { dialogue, sessionId, picked } = this;
    this.picked = undefined;
    if (sessionId === undefined) {
      const started = dialogue.start({ node: this.node, player: PLAYER });
      if (!started.ok) throw new Error(`There is no node ${this.node}.`);
      this.sessionId = started.sessionId;
    } else if (picked) {
      if (!dialogue.selectChoice(sessionId, picked.id).ok) throw new Error('The option is no longer available.');
    } else if (!dialogue.advance(sessionId).ok) {
      dialogue.update(Number.MAX_VALUE);
      if (!dialogue.canSave()) throw new Error('A command returned a promise, and a test plan cannot wait for one.');
    }
  }
}

/**
 * Plays a story against a plan in Yarn's `.testplan` format, on a new director with these options. Commands need no
 * handlers, a `<<wait>>` takes no time, and saliency starts as `best-least-recent`.
 */
export function runTestPlan(plan: string, options: DialogueOptions): TestPlanResult {
  const playthrough = new Playthrough(options);
  let line = 1;
  try {
    for (const step of parsePlan(plan)) {
      line = step.line;
      playthrough.take(step);
    }
    playthrough.restart();
    return { ok: true };
  } catch (error) {
    return refuse('plan-failed', { line, message: messageOf(error) });
  } finally {
    playthrough.dispose();
  }
}
