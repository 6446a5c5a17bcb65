import type { CompileOptions } from '@directors/dialogue-director/yarn';

/** What `dialogueSignals` offers to scripts, for `compileYarn`. */
export const signalDeclarations: Required<CompileOptions> = {
  functions: {},
  commands: { signal: { params: ['string'], rest: 'any' } },
};
