import { createDialogueDirector } from '@directors/dialogue-director';
import { compileYarn } from '@directors/dialogue-director/yarn';
import { composeDirectors } from '@directors/director-bridge/container';
import { inventoryDeclarations } from '@directors/director-bridge/dialogue-inventory';
import { probabilityDeclarations } from '@directors/director-bridge/dialogue-probability';
import { signalDeclarations } from '@directors/director-bridge/dialogue-signals';
import { inventoryUIDeclarations } from '@directors/director-bridge/inventory-ui';
import { expect, onTestFinished } from 'vitest';

const declared = [inventoryDeclarations, inventoryUIDeclarations, probabilityDeclarations, signalDeclarations];

export const declarations = {
  functions: Object.assign({}, ...declared.map(({ functions }) => functions)),
  commands: Object.assign({}, ...declared.map(({ commands }) => commands)),
};

/** Collects errors. The test fails if it leaves any in the list. */
export function errorLog() {
  const errors = [];
  onTestFinished(() => expect(errors).toEqual([]));
  return { errors, onError: (error) => errors.push(error) };
}

/** A Dialogue Director for the body of a node named Start. */
export function dialogueOf(body, options = {}, functions = {}) {
  const source = `title: Start\n---\n${body}\n===\n`;
  const { program, diagnostics } = compileYarn([{ name: 'story.yarn', source }], {
    ...declarations,
    functions: { ...declarations.functions, ...functions },
  });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return createDialogueDirector({ program, ...options });
}

function withContainer(directors, plugins, onError) {
  const game = composeDirectors({ directors, plugins, onError });
  return { addPlayer: game.addPlayer, update: game.update, stop: game.dispose };
}

function byHand(directors, plugins, onError) {
  const connections = plugins.map((plugin) => plugin.connect({ ...directors, onError }));
  return {
    addPlayer: (player, settings) => ({
      screen: directors.ui?.addPlayer(player),
      hand: directors.interaction?.addPlayer(player, settings),
    }),
    update(dt) {
      for (const timed of [...Object.values(directors), ...connections]) timed.update?.(dt);
    },
    stop() {
      for (const disconnect of connections.toReversed()) disconnect();
    },
  };
}

/** The two ways to join Directors, for `describe.each`. */
export const WIRINGS = [
  ['with the container', withContainer],
  ['without a container', byHand],
];

/** Submits an entry's action as a click would. */
export function click(screen, presentationId, entryId, more = {}) {
  const { revision, view } = screen.get(presentationId);
  const { actionId } = view.entries.find(({ id }) => id === entryId);
  return screen.submitAction({ presentationId, revision, entryId, actionId, ...more });
}

export function idsOn(screen) {
  return screen
    .getSnapshot()
    .presentations.filter(({ derived }) => !derived)
    .map(({ id }) => id);
}
