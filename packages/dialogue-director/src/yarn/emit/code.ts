import type { Expression, Instruction, Operation } from '../../program';
import { NONE } from '../../value';
import type { StringEntry } from '../api';
import type { Inference } from '../check/inference';
import { placeholderOf, wordType, wordValue } from '../check/statements';
import {
  type Action,
  type At,
  type Clause,
  type Command,
  findTag,
  type Item,
  type Statement,
  type Text,
} from '../syntax';
import { complexity, lower } from './expression';
import { hashAction, hashText, type Identities } from './identity';
import type { OnceClues } from './once';

/** An instruction that is still being filled in. */
export type Draft = { -readonly [Key in keyof Instruction]: Instruction[Key] };

/** Writes the instructions of one node, and adds its lines to the string table. */
export class CodeWriter {
  readonly code: Draft[] = [];

  constructor(
    private readonly ids: Identities,
    private readonly clues: OnceClues,
    private readonly inference: Inference,
    private readonly strings: StringEntry[],
  ) {}

  body(statements: readonly Statement[]): void {
    statements.forEach((statement, i) => {
      if (statement.kind === 'line') this.line(statement.text, statements[i + 1]?.kind === 'choices');
      else if (statement.kind === 'branch') this.branch(statement.clauses);
      else if ('items' in statement) this.items(statement.kind, statement.at, statement.items);
      else this.code.push(this.action(statement));
    });
  }

  private add(draft: Draft): Draft {
    this.code.push(draft);
    return draft;
  }

  private lowerAll(exprs: Text['args']): Expression[] {
    return exprs.map((expr) => lower(this.inference, expr));
  }

  private guarded(draft: Draft, subject: Text | Clause): Draft {
    const { guard } = subject;
    if (guard?.when) draft.when = lower(this.inference, guard.when);
    if (guard?.once) draft.once = this.clues.of(subject);
    return this.add(draft);
  }

  /** A line's id is its `#line:` tag, or else the one that is `automatic`. */
  private text(op: 'line' | 'option', text: Text, automatic: string, leadsToChoices = false): Draft {
    const { at, template, args, tagOffset } = text;
    const id = findTag(text, 'line:')?.name ?? automatic;
    const written: readonly string[] =
      text.tags.length > 0 ? text.tags.map(({ name }) => name).filter((name) => name !== id) : NONE;
    const tags = leadsToChoices && !written.includes('lastline') ? [...written, 'lastline'] : written;
    if (!findTag(text, 'shadow:')) {
      const tagged = written.length < text.tags.length;
      this.strings.push({
        id,
        text: template,
        file: at.file,
        node: this.ids.title,
        line: at.line,
        tags,
        tagged,
        tagOffset,
      });
    }
    const draft: Draft = { op, line: at.line, id, text: template };
    if (args.length > 0) draft.args = this.lowerAll(args);
    if (tags.length > 0) draft.tags = tags;
    return draft;
  }

  private line(text: Text, leadsToChoices: boolean): void {
    const test = text.guard && this.guarded({ op: 'if', line: text.at.line }, text);
    this.add(this.text('line', text, this.ids.next(hashText(text, 'line')), leadsToChoices));
    if (test) test.to = this.code.length;
  }

  /** Writes bodies of which one at most runs. `open` writes what comes before each, and returns its test. */
  private alternatives<Arm extends { readonly body: readonly Statement[] }>(
    arms: readonly Arm[],
    open: (arm: Arm) => Draft | undefined,
  ): void {
    const exits: Draft[] = [];
    for (const arm of arms) {
      const test = open(arm);
      this.body(arm.body);
      const fallsOut = test && arm !== arms.at(-1) && arm.body.at(-1)?.kind !== 'jump';
      if (fallsOut) exits.push(this.add({ op: 'if', line: test.line, when: false }));
      if (test) test.to = this.code.length;
    }
    for (const exit of exits) exit.to = this.code.length;
  }

  private branch(clauses: readonly Clause[]): void {
    this.alternatives(clauses, (clause) => clause.guard && this.guarded({ op: 'if', line: clause.at.line }, clause));
  }

  private items(op: 'choices' | 'group', at: At, items: readonly Item[]): void {
    const head = this.add({ op, line: at.line });
    this.alternatives(items, ({ text }) => {
      const { guard } = text;
      const id = this.ids.next(hashText(text, op));
      if (op === 'choices') {
        const option = this.guarded(this.text('option', text, id), text);
        if (guard?.written) option.condition = guard.written;
        return option;
      }
      const test = this.guarded({ op: 'if', line: text.at.line, id, score: complexity(guard) }, text);
      this.add(this.text('line', text, id));
      return test;
    });
    head.to = this.code.length;
  }

  private command(command: Command): Draft {
    const args = this.lowerAll(command.args);
    const words = command.words.map((word, i) => {
      const type = wordType(this.inference.signatures, command, i);
      const slot = placeholderOf(word);
      if (slot !== undefined && type === 'string') args[slot] = { name: 'string', args: args.slice(slot, slot + 1) };
      return wordValue(word, type);
    });
    return {
      op: 'command',
      line: command.at.line,
      id: this.ids.next(hashAction(command)),
      text: command.template,
      args,
      words,
    };
  }

  private action(action: Action): Draft {
    const { line } = action.at;
    switch (action.kind) {
      case 'command':
        return this.command(action);
      case 'set':
        return { op: 'set', line, text: action.target.name, args: this.lowerAll([action.value]) };
      case 'call':
        return { op: 'call', line, args: [{ ...(lower(this.inference, action.value) as Operation), type: 'unused' }] };
      case 'jump':
        return { op: 'jump', line, args: this.lowerAll([action.destination]) };
      case 'detour':
        return {
          op: 'detour',
          line,
          id: this.ids.next(hashAction(action)),
          text: action.written,
          args: this.lowerAll([action.destination]),
        };
      default:
        return { op: action.kind, line };
    }
  }
}
