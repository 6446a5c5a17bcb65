import type { Asker } from '../conversation';
import { fault } from '../fault';
import { accepts } from '../ledger';
import { LIMITS } from '../limits';
import type { Expression, ProgramVariable, Value } from '../program';
import type { Step } from '../script';
import type { Stage } from '../stage';
import { isValue, NONE, storable } from '../value';
import { BUILTINS } from './builtins';

/** Counts one step, taken in this node or smart variable, against the budget. */
export function spend(asker: Asker, name: string): void {
  if (++asker.spent > LIMITS.stepsWithoutOutput) {
    const where = [...(asker.loop ?? [name])].slice(0, 20).join(', ');
    fault('step-budget-exceeded', `No output in ${LIMITS.stepsWithoutOutput} steps, in ${where}.`);
  }
}

/** The definition of a variable that must exist. */
function variableNamed({ script }: Stage, name: string): ProgramVariable {
  return script.variables.get(name) ?? fault('unknown-variable', `No script declares or uses "${name}".`);
}

function read(asker: Asker, name: string): Value {
  const stored = asker.ledgerFor(name).variables.get(name);
  if (stored !== undefined) return stored;
  const { smart, value } = variableNamed(asker.stage, name);
  if (smart) spend(asker, name);
  return evaluate(asker, value);
}

/** Stores a variable for the asker's player, or for all. */
export function write(asker: Asker, name: string, value: Value): void {
  const { stage, context } = asker;
  const variable = variableNamed(stage, name);
  const stored = storable(value);
  if (!accepts(variable, stored)) {
    const kind = variable.smart ? 'smart' : variable.cases ? 'an enum' : `a ${variable.type}`;
    fault('invalid-value', `${name} is ${kind}, and cannot be set to ${JSON.stringify(value)}.`);
  }
  const { variables } = asker.ledgerFor(name);
  const before = variables.get(name) ?? variable.value;
  variables.set(name, stored);
  if (before === stored) return;
  stage.hub.invalidate();
  if (stage.hub.wants('variableChanged')) {
    stage.hub.emit('variableChanged', {
      name,
      value: stored,
      player: stage.isPerPlayer(name) ? context.player : undefined,
    });
  }
}

/** Works out an expression. As in Yarn, `and` and `or` evaluate both sides. */
export function evaluate(asker: Asker, expression: Expression): Value {
  if (typeof expression !== 'object') return expression;
  const { name, args, type } = expression;
  if (!args) return read(asker, name);
  // The game's function takes the place of a built-in one of the same name.
  const handler = type && asker.stage.ports.named('functions', name);
  if (!handler) {
    const builtin = BUILTINS.get(name) ?? fault('unknown-function', `Add "${name}" to the functions.`);
    return builtin(evaluate(asker, args[0] ?? 0), evaluate(asker, args[1] ?? 0), asker);
  }
  const result = handler(asker.context, ...args.map((arg) => evaluate(asker, arg)));
  if (type !== 'unused' && !(isValue(result) && (type === 'any' || typeof result === type))) {
    fault('invalid-value', `${name}() must return a value of type ${type}. Got ${String(result)}.`);
  }
  return result;
}

/** The values for a step's placeholders. */
export function valuesOf(asker: Asker, { args }: Step): readonly Value[] {
  return args.length ? args.map((arg) => storable(evaluate(asker, arg))) : NONE;
}
