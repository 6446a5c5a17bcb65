import type { CompileOptions } from '@directors/dialogue-director/yarn';

/** What `dialogueProbability` offers to scripts, for `compileYarn`. */
export const probabilityDeclarations: Required<CompileOptions> = {
  functions: {
    check_chance: { params: ['string'], returns: 'number' },
    check_available: { params: ['string'], returns: 'boolean' },
  },
  commands: { reopen_check: { params: ['string'] } },
};
