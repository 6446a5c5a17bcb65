import { setImmediate } from 'node:timers/promises';
import type { DialogueDirector } from '../../api';
import { createDialogueDirector } from '../../director';
import type { Program, ProgramVariable, Value } from '../../program';
import type { Choice } from '../../view';
import type { Host, StandIn } from '../host';
import { isHeldUp, PLAYER, spoken } from '../steps';
import type { Entries } from '../story-map';
import type { Findings, Move } from './findings';
import type { Guesses } from './guesses';
import type { Trail } from './trail';

/** What all the runs of one exploration share. */
export interface Expedition {
  readonly program: Program;
  readonly entries: Entries;
  readonly host: Host;
  readonly guesses: Guesses;
  /** The variables that the game sets. */
  readonly variables: readonly ProgramVariable[];
  /** How many steps a run takes beyond those that it repeats. */
  readonly steps: number;
  readonly findings: Findings;
}

/** One game from its beginning: conversation after conversation on one story state, until one fails. */
export class Run implements StandIn {
  private readonly dialogue: DialogueDirector;
  private readonly path: Move[] = [];
  /** What the functions have answered. Only a command, or time between conversations, can change that. */
  private readonly answers = new Map<string, Value>();
  private last = '';
  private talking = false;
  private failed = false;

  constructor(
    private readonly expedition: Expedition,
    private readonly trail: Trail,
  ) {
    const { program, host, findings } = expedition;
    const ports = host(program, this);
    this.dialogue = createDialogueDirector({
      ...ports,
      program,
      fallbackCommand: (context, text) => {
        this.answers.clear();
        return ports.fallbackCommand?.(context, text);
      },
      random: () => trail.decide(),
      historyLimit: 0,
      onError: () => {},
    });
    const { on } = this.dialogue;
    on('lineShown', ({ line }) => findings.reach(line.id) && trail.mark());
    on('variableChanged', ({ name, value }) => findings.see(name, value) && trail.mark());
    on('ended', () => {
      this.talking = false;
    });
    on('failed', (failure) => {
      this.failed = true;
      // Setting out from here again could only fail again.
      trail.unmark();
      findings.fail(failure, this.path, this.last);
    });
  }

  answer(call: string, name: string, type: string): Value {
    const known = this.answers.get(call);
    if (known !== undefined) return known;
    const value = this.trail.pick(this.expedition.guesses.for(name, type));
    this.answers.set(call, value);
    if (type !== 'unused') this.path.push({ kind: 'answer', text: `${call} is ${JSON.stringify(value)}` });
    return value;
  }

  roll(check: string): boolean {
    const success = this.trail.pick([true, false]);
    this.path.push({ kind: 'check', text: `${check} ${success ? 'passes' : 'fails'}` });
    return success;
  }

  /** Plays until a conversation fails, the steps are used up, or there is nothing left to start. */
  async play(): Promise<void> {
    const { entries, findings } = this.expedition;
    const others = entries.nodes.filter((node) => node !== entries.opening).map(({ name }) => name);
    if (entries.opening) await this.converse(entries.opening.name);
    while (others.length > 0 && this.goesOn()) {
      await this.converse(this.trail.pick(others, (name) => (findings.shunned.has(name) ? -1 : 0)));
    }
    this.dialogue.dispose();
  }

  private goesOn(): boolean {
    return !this.failed && this.trail.steps++ < this.trail.head + this.expedition.steps;
  }

  private async converse(node: string): Promise<void> {
    const { dialogue } = this;
    this.answers.clear();
    for (const variable of this.expedition.variables) this.vary(variable);
    this.path.push({ kind: 'start', text: node });
    this.last = node;
    this.talking = true;
    const sessionId = dialogue.start({ node, player: PLAYER }).sessionId as string;
    while (this.talking && this.goesOn()) {
      const view = dialogue.getView(sessionId);
      if (view?.state === 'line') dialogue.advance(sessionId);
      else if (view?.state === 'choices') this.choose(sessionId, view.choices);
      else if (isHeldUp(dialogue, sessionId)) await setImmediate();
    }
  }

  /** Leaves a variable of the game's as it is, or sets it as the game might have since the last conversation. */
  private vary({ name, type = 'any', cases }: ProgramVariable): void {
    if (this.trail.pick([true, false])) return;
    const value = this.trail.pick(cases?.map((one) => one.value) ?? this.expedition.guesses.for(name, type));
    this.dialogue.setVariable(name, value);
    this.path.push({ kind: 'answer', text: `${name} is ${JSON.stringify(value)}` });
  }

  private choose(sessionId: string, choices: readonly Choice[]): void {
    const { findings } = this.expedition;
    const open = choices.filter(({ available }) => available);
    const choice = this.trail.pick(open, ({ id }) =>
      findings.shunned.has(id) ? -1 : findings.reached.has(id) ? 0 : 1,
    );
    this.path.push({ kind: 'choice', text: spoken(choice) });
    this.last = choice.id;
    if (findings.reach(choice.id)) this.trail.mark();
    if (!this.dialogue.selectChoice(sessionId, choice.id).ok) this.dialogue.refresh();
  }
}
