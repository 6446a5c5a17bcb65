import type { Value } from '../program';

/** A place in a script. */
export interface At {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** A name as it was written. */
export interface Name {
  readonly at: At;
  readonly name: string;
}

/** An expression. */
export type Expr = Literal | (Name & { readonly kind: 'variable' }) | Member | Application;

/** A number, a string or a boolean. */
export interface Literal {
  readonly kind: 'literal';
  readonly at: At;
  readonly value: Value;
}

/** `Food.Apple`, or `.Apple` with no `owner`. */
export interface Member extends Name {
  readonly kind: 'member';
  readonly owner: string | undefined;
}

/** A function, or an operator by its symbol. */
export interface Application extends Name {
  readonly kind: 'call' | 'operator';
  readonly args: readonly Expr[];
  /** How many applications deep it goes. */
  readonly height: number;
}

/** An `if`, a `once` or a `once if`. */
export interface Guard {
  readonly once: boolean;
  readonly when: Expr | undefined;
  /** The condition as it was written. */
  readonly written: string;
}

/** Whatever a save can stop at, or a `once` can be known by. */
export interface Written {
  readonly at: At;
  /** Its text as in the file, without condition, tags or comment. */
  readonly written: string;
}

/** The content of a line, an option or an item of a line group. */
export interface Text extends Written {
  readonly template: string;
  readonly args: readonly Expr[];
  readonly guard: Guard | undefined;
  /** Without their `#`. */
  readonly tags: readonly Name[];
  readonly tagOffset: number;
}

/** One argument of a command, or its name. */
export interface Word {
  /** A template, without its quotes. */
  readonly text: string;
  readonly quoted: boolean;
}

/** A command for the game, `wait` and `check` included. */
export interface Command extends Written {
  readonly kind: 'command';
  readonly template: string;
  readonly args: readonly Expr[];
  readonly words: readonly Word[];
}

/** A `<<declare>>`. */
export interface Declaration extends Name {
  readonly kind: 'declare';
  readonly value: Expr;
  readonly type: Name | undefined;
}

/** A `<<case>>`, with its value if one is written. */
export interface EnumCase extends Name {
  readonly kind: 'case';
  readonly value: Expr | undefined;
}

/** An `<<enum>>` with its cases. */
export interface EnumDeclaration extends Name {
  readonly cases: readonly EnumCase[];
}

/** A statement that holds no others, and is no line. */
export type Action =
  | Command
  | (Written & { readonly kind: 'set'; readonly target: Name; readonly value: Expr })
  | (Written & { readonly kind: 'call'; readonly value: Expr })
  | (Written & { readonly kind: 'jump' | 'detour'; readonly destination: Expr })
  | (Written & { readonly kind: 'return' | 'stop' });

/** What a body is read as, before its blocks are matched. */
export type Token =
  | Action
  | Declaration
  | EnumCase
  | (Name & { readonly kind: 'enum' })
  | { readonly kind: 'line' | 'option' | 'item'; readonly at: At; readonly text: Text }
  | { readonly kind: 'if' | 'elseif' | 'once'; readonly at: At; readonly guard: Guard }
  | { readonly kind: 'else' | 'endif' | 'endonce' | 'endenum'; readonly at: At };

/** A token and the white space before it. */
export interface Row {
  readonly token: Token;
  readonly indent: number;
  /** The least indentation of the blank lines since the row before, or infinity if there are none. */
  readonly gap: number;
}

/** An option or an item of a line group, with what is indented under it. */
export interface Item {
  readonly text: Text;
  readonly body: readonly Statement[];
}

/** One arm of an `if` or a `once`. An `else` has no guard. */
export interface Clause {
  readonly at: At;
  readonly guard: Guard | undefined;
  readonly body: readonly Statement[];
}

/** A part of a body, once its blocks are matched. */
export type Statement =
  | Action
  | { readonly kind: 'line'; readonly text: Text }
  | { readonly kind: 'choices' | 'group'; readonly at: At; readonly items: readonly Item[] }
  | { readonly kind: 'branch'; readonly clauses: readonly Clause[] };

/** A `name: value` line above the `---`. */
export interface HeaderLine extends Name {
  readonly value: string;
}

/** A node as it was written. */
export interface SourceNode {
  readonly at: At;
  readonly title: string;
  readonly headers: readonly HeaderLine[];
  /** One for each `when:` header. */
  readonly guards: readonly Guard[];
  readonly body: readonly Statement[];
}

/** All that the files hold. Declarations count wherever they stand, so they are lifted out of the bodies. */
export interface Source {
  readonly nodes: SourceNode[];
  readonly declarations: Declaration[];
  readonly enums: EnumDeclaration[];
}

/** Hears each part of a body, in source order. */
export interface Visitor {
  readonly text?: (text: Text, role: 'line' | 'choices' | 'group') => void;
  readonly action?: (action: Action) => void;
  /** Returning false leaves the clause's body out. */
  readonly clause?: (clause: Clause) => boolean;
}

/** Walks a body and all that is nested in it. */
export function walk(body: readonly Statement[], visitor: Visitor): void {
  for (const statement of body) {
    switch (statement.kind) {
      case 'line':
        visitor.text?.(statement.text, 'line');
        break;
      case 'branch':
        for (const clause of statement.clauses) if (visitor.clause?.(clause) !== false) walk(clause.body, visitor);
        break;
      case 'choices':
      case 'group':
        for (const item of statement.items) {
          visitor.text?.(item.text, statement.kind);
          walk(item.body, visitor);
        }
        break;
      default:
        visitor.action?.(statement);
    }
  }
}

/** The first tag of a line that starts with `prefix`. */
export function findTag({ tags }: Text, prefix: string): Name | undefined {
  return tags.find(({ name }) => name.startsWith(prefix));
}

/** The first header of a node that has this name. */
export function findHeader({ headers }: Pick<SourceNode, 'headers'>, name: string): HeaderLine | undefined {
  return headers.find((header) => header.name === name);
}
