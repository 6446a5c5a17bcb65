import { deepFreeze, directorError, parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';
import { LIMITS } from './limits';
import type { Wording } from './markup/render';
import type { Template } from './markup/template';
import {
  type Expression,
  type Instruction,
  type NodeInfo,
  OPS,
  type Operation,
  PROGRAM_FORMAT,
  PROGRAM_VERSION,
  type Program,
  type ProgramNode,
  type ProgramVariable,
} from './program';
import { countSchema, entriesOf, flagSchema, leaf, oneOf, textSchema, textsSchema, valueSchema } from './schema';
import { isValue, NONE } from './value';

/** An instruction with every field filled in, so that all have one shape, and joined to those that can follow it. */
export interface Step extends Required<Instruction> {
  readonly node: ScriptNode;
  next: Step;
  /** The step that `to` names. */
  target: Step;
  /** The first step of the node that a `jump` or `detour` names outright, once it has been looked up. */
  destination: Step | undefined;
  /** For a line or an option, the index of its id in the script's `ids`. */
  slot: number;
  /** For an option, its `choices`. */
  set: Step | undefined;
  /** The base text, taken apart when it is first shown. */
  template: Template | undefined;
  /** The latest showing, in the base language, of a line that has no values and no markup. */
  wording: Wording | undefined;
}

/** A node that is ready to run. Its last step returns. */
export interface ScriptNode extends NodeInfo {
  readonly info: NodeInfo;
  readonly steps: Step[];
  readonly headless: boolean;
  readonly tracked: boolean;
}

/** A validated program, indexed for running. Every director of the program shares it. */
export interface Script {
  readonly nodes: ReadonlyMap<string, ScriptNode>;
  readonly variables: ReadonlyMap<string, ProgramVariable>;
  /** The steps that have text, by their node's title and in source order, and by their `#line:` tag. */
  readonly places: ReadonlyMap<string, readonly Step[]>;
  /** The `once` of the step that each clue points to. */
  readonly clues: ReadonlyMap<string, Step['once']>;
  /** The ids of the lines and options, and the index of each. */
  readonly ids: readonly string[];
  readonly slots: ReadonlyMap<string, number>;
}

function isExpression(data: unknown, depth = 0): boolean {
  if (isValue(data)) return true;
  const { name, args = NONE } = (data ?? {}) as Operation;
  // The compiler adds a few levels of its own around what a writer may nest.
  if (depth >= LIMITS.nesting * 2 || typeof name !== 'string' || !Array.isArray(args)) return false;
  // Spreading fills the holes that `every` would skip.
  return [...args].every((arg) => isExpression(arg, depth + 1));
}

const expression = leaf<Expression>('an expression', (data) => isExpression(data));
const optionalText = z.optional(textSchema);
const optionalTexts = z.optional(textsSchema);
const optionalCount = z.optional(countSchema);
const located = { name: textSchema, file: textSchema, line: countSchema };

const instructionSchema = z.object({
  op: oneOf(OPS),
  line: countSchema,
  id: optionalText,
  text: optionalText,
  args: z.optional(z.array(expression)),
  words: z.optional(z.array(valueSchema)),
  tags: optionalTexts,
  when: z.optional(expression),
  condition: optionalText,
  once: optionalTexts,
  score: optionalCount,
  to: optionalCount,
});

const programSchema: z.ZodMiniType<Program> = z.object({
  format: oneOf([PROGRAM_FORMAT]),
  version: oneOf([PROGRAM_VERSION]),
  error: optionalText,
  nodes: z.array(
    z.object({ ...located, title: textSchema, headers: entriesOf(textSchema), code: z.array(instructionSchema) }),
  ),
  variables: z.array(
    z.object({
      ...located,
      type: optionalText,
      value: expression,
      smart: z.optional(flagSchema),
      cases: z.optional(entriesOf(valueSchema)),
    }),
  ),
});

/** The items of a `choices` or `group` step. */
export function itemsOf(step: Step): Step[] {
  const items: Step[] = [];
  for (let item = step.next; item.to <= step.to && item !== step.target; item = item.target) items.push(item);
  return items;
}

/** What follows `prefix` in the first tag that starts with it. */
export function tagValue({ tags }: Step, prefix: string): string | undefined {
  for (const tag of tags) if (tag.startsWith(prefix)) return tag.slice(prefix.length);
  return undefined;
}

/** A shadow line borrows the id of its source, and so its translations and recordings. */
export function lineIdOf(step: Step): string {
  const source = step.tags.length && tagValue(step, 'shadow:');
  return source ? `line:${source}` : step.id;
}

/** Gives one copy for all expressions that are equal. A story repeats most of them, and one copy stays in the cache. */
function share<T>(pool: Map<string, unknown>, value: T): T {
  if (typeof value !== 'object' || value === NONE) return value;
  const key = JSON.stringify(value);
  if (!pool.has(key)) pool.set(key, value);
  return pool.get(key) as T;
}

function linkNode({ code, ...info }: ProgramNode, pool: Map<string, unknown>): ScriptNode {
  const has = (name: string, value: string): boolean => info.headers.some((h) => h.name === name && h.value === value);
  const steps: Step[] = [];
  const node = {
    ...info,
    info: deepFreeze(info),
    steps,
    headless: has('mode', 'headless'),
    tracked: !has('tracking', 'never'),
  };
  for (const instruction of [...code, { op: 'return', line: info.line } as const] as Instruction[]) {
    const { op, line, id = '', text = '', args = NONE, words = NONE, tags = NONE } = instruction;
    const { when = true, condition = '', once = NONE, score = 0, to = steps.length + 1 } = instruction;
    const unset = undefined as never;
    // biome-ignore format: what every step reads comes first, so that it shares a cache line
    steps.push({
      op, node, next: unset, target: unset, when: share(pool, when), once, args: share(pool, args),
      destination: unset, to, slot: 0, tags: deepFreeze(tags), wording: unset, template: unset,
      id, text, words, score, line, condition, set: unset,
    });
  }
  code.forEach((_, index) => {
    const step = steps[index] as Step;
    step.next = steps[index + 1] as Step;
    step.target = steps[step.to] as Step;
    if (step.to <= index || !step.target) throw directorError('invalid-program', `Node "${info.name}" is damaged.`);
  });
  for (const step of steps) if (step.op === 'choices') for (const option of itemsOf(step)) option.set = step;
  return node;
}

function link(data: Program): Script {
  const checked = parseOrThrow(programSchema, data, 'program', 'invalid-program');
  // The copy shares nothing with the caller, and its strings no longer keep the source text alive.
  const program: Program = JSON.parse(JSON.stringify(checked));
  if (program.error) throw directorError('invalid-program', `The story did not compile. ${program.error}`);
  const pool = new Map<string, unknown>();
  const nodes = program.nodes.map((node) => linkNode(node, pool));
  const steps = nodes.flatMap((node) => node.steps);
  const slots = assignSlots(steps);
  return {
    nodes: byName(nodes),
    variables: byName(program.variables),
    places: placesOf(nodes),
    clues: new Map(steps.flatMap(({ once }) => once.map((clue) => [clue, once] as const))),
    ids: [...slots.keys()],
    slots,
  };
}

function placesOf(nodes: readonly ScriptNode[]): Script['places'] {
  const places = new Map<string, Step[]>();
  for (const { title, steps } of nodes) {
    const siblings = places.get(title) ?? [];
    places.set(title, siblings);
    for (const step of steps) {
      if (step.text) siblings.push(step);
      if (step.id.startsWith('line:')) places.set(step.id, [step]);
    }
  }
  return places;
}

/** Numbers the ids of the lines and options. A shadow line shares the slot of its source. */
function assignSlots(steps: readonly Step[]): Script['slots'] {
  const slots = new Map<string, number>();
  for (const step of steps) {
    if (step.op !== 'line' && step.op !== 'option') continue;
    const id = step.op === 'line' ? lineIdOf(step) : step.id;
    step.slot = slots.get(id) ?? slots.size;
    slots.set(id, step.slot);
  }
  return slots;
}

function byName<T extends { readonly name: string }>(things: readonly T[]): Map<string, T> {
  return new Map(things.map((thing) => [thing.name, thing]));
}

const scripts = new WeakMap<Program, Script>();

/** Validates and indexes a program the first time that any director is given it. Throws `invalid-program`. */
export function scriptOf(program: Program): Script {
  const script = scripts.get(program) ?? link(program);
  scripts.set(program, script);
  return script;
}
