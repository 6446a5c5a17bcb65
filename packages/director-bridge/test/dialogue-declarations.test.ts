import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { dialogueInventory } from '@directors/director-bridge/dialogue-inventory';
import { dialogueProbability } from '@directors/director-bridge/dialogue-probability';
import { dialogueSignals } from '@directors/director-bridge/dialogue-signals';
import { inventoryUI } from '@directors/director-bridge/inventory-ui';
import { createInventoryDirector } from '@directors/inventory-director';
import { createProbabilityDirector } from '@directors/probability-director';
import { createSignalBus } from '@directors/signal-bus';
import { createUIDirector } from '@directors/ui-director';
import { expect, it, vi } from 'vitest';
import { declarations, dialogueOf } from './support/adapters';

const shipped = createRequire(import.meta.url).resolve('@directors/director-bridge/directors.ysls.json');
const ysls = JSON.parse(readFileSync(shipped, 'utf8'));

function asDeclaration({ yarnName, parameters, return: result }) {
  const fixed = parameters.filter(({ isParamsArray }) => !isParamsArray);
  const declaration = {
    params: fixed.map(({ type }) => type),
    optional: fixed.filter((parameter) => 'defaultValue' in parameter).length || undefined,
    rest: parameters.find(({ isParamsArray }) => isParamsArray)?.type,
    returns: result?.type.replace('bool', 'boolean'),
  };
  return [yarnName, declaration];
}

it("tells Yarn's editor what the declarations tell the compiler, and of Dialogue's own checks", () => {
  expect(Object.fromEntries(ysls.commands.map(asDeclaration))).toEqual({
    ...declarations.commands,
    check: { params: ['string'] },
  });
  expect(Object.fromEntries(ysls.functions.map(asDeclaration))).toEqual({
    ...declarations.functions,
    check_passed: { params: ['string'], returns: 'boolean' },
  });
});

it('compiles checks against the whole file', () => {
  const source = 'title: Start\n---\n<<check door>>\n<<if check_passed("door")>>\nOpen.\n<<endif>>\n===\n';
  const [commands, functions] = [ysls.commands, ysls.functions].map((list) =>
    Object.fromEntries(list.map(asDeclaration)),
  );
  expect(compileYarn([{ name: 'a.yarn', source }], { commands, functions }).diagnostics).toEqual([]);
});

it('declares exactly what the adapters plug in', () => {
  const dialogue = dialogueOf('Hello.');
  const extend = vi.spyOn(dialogue, 'extend');
  const directors = {
    dialogue,
    ui: createUIDirector(),
    inventory: createInventoryDirector({}),
    probability: createProbabilityDirector(),
    signals: createSignalBus({ signals: {} }),
  };
  for (const plugin of [dialogueInventory, dialogueProbability, dialogueSignals, inventoryUI])
    plugin().connect(directors);
  for (const kind of ['commands', 'functions']) {
    const plugged = extend.mock.calls.flatMap(([ports]) => Object.keys(ports[kind] ?? {}));
    expect(plugged.sort()).toEqual(Object.keys(declarations[kind]).sort());
  }
});

it('lets the compiler catch a wrong argument', () => {
  const source = 'title: Start\n---\n<<give coin many>>\n{has_item(5)}\n===\n';
  const { diagnostics } = compileYarn([{ name: 'a.yarn', source }], declarations);
  expect(diagnostics.map(({ line }) => line)).toEqual([3, 4]);
});
