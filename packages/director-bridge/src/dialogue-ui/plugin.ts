import type { DialogueDirector } from '@directors/dialogue-director';
import type { Text } from '@directors/kit';
import type { Check, ProbabilityDirector } from '@directors/probability-director';
import type { UIDirector } from '@directors/ui-director';
import * as z from 'zod/mini';
import { callable, checkOptions } from '../adapter-options';
import { type Adapter, definePlugin } from '../plugin/define';
import { DialogueBox } from './dialogue-box';
import type { DialogueUIOptions } from './options';
import { dialogueSurfaces } from './surfaces';

/** The Directors that `dialogueUI` joins. */
export interface DialogueUIDirectors {
  readonly ui: UIDirector;
  readonly dialogue: DialogueDirector;
}

/** Shows each player their conversation. In a game that has a Probability Director, each check is shown by name. */
export function dialogueUI(options: DialogueUIOptions = {}): Adapter<DialogueUIDirectors> {
  checkOptions('dialogueUI', options, {
    cancelLeaves: z.boolean(),
    portraits: z.union(
      [callable(), z.record(z.string(), z.string())],
      'expected a function, or an image for each name',
    ),
    autoAdvance: z.union([z.boolean(), callable()], 'expected true, false or a function'),
    history: z.int().check(z.minimum(0)),
    onVoice: callable(),
  });
  return definePlugin<DialogueUIDirectors & { readonly probability?: ProbabilityDirector }>({
    name: 'dialogue-ui',
    requires: ['ui', 'dialogue'],
    scope: 'player',
    surfaces: dialogueSurfaces,
    connect({ dialogue, probability, screen }, link) {
      new DialogueBox(dialogue, screen, options, checkNamer(probability), link);
    },
  });
}

/** Definitions never change, so they are read once, when a check is first shown. */
function checkNamer(probability: ProbabilityDirector | undefined): (id: string) => Text | undefined {
  let checks: readonly Check[] | undefined;
  return (id) => {
    checks ??= probability?.getSnapshot().checks;
    return checks?.find((check) => check.id === id)?.label;
  };
}
