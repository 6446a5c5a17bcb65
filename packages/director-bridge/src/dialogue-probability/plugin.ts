import type { DialogueContext, DialogueDirector, DialoguePorts } from '@directors/dialogue-director';
import type { CheckPreview, CheckRequest, ProbabilityDirector } from '@directors/probability-director';
import { callable, checkOptions } from '../adapter-options';
import type { Problem } from '../plugin/contract';
import { type Adapter, definePlugin } from '../plugin/define';
import { problemsInScripts } from '../script-problems';

/** The Directors that `dialogueProbability` joins. */
export interface DialogueProbabilityDirectors {
  readonly dialogue: DialogueDirector;
  readonly probability: ProbabilityDirector;
}

/** What `dialogueProbability` takes. */
export interface DialogueProbabilityOptions {
  /** Adds to each attempt, as a `subject` or an opponent from the participants. The actor is the player by default. */
  readonly request?: (context: DialogueContext, check: string) => Partial<CheckRequest> | undefined;
  /** The stream of Yarn's random functions and of saliency. The default is `dialogue:<player>`. */
  readonly stream?: (context: DialogueContext) => string;
}

const NAMES_A_CHECK = ['check_chance', 'check_available', 'reopen_check'];

/** Rolls the scripts' checks, and draws their random numbers from seeded streams that are saved. */
export function dialogueProbability(options: DialogueProbabilityOptions = {}): Adapter<DialogueProbabilityDirectors> {
  checkOptions('dialogueProbability', options, { request: callable(), stream: callable() });
  return definePlugin<DialogueProbabilityDirectors>({
    name: 'dialogue-probability',
    requires: ['dialogue', 'probability'],
    scope: 'game',
    verify: undefinedChecks,
    connect({ dialogue, probability }, { defer, guard }) {
      defer(dialogue.extend(ports(probability, options)));
      const refresh = guard(() => dialogue.refresh());
      for (const event of ['checkResolved', 'checkReopened', 'actorRemoved', 'loaded'] as const) {
        defer(probability.on(event, refresh));
      }
    },
  });
}

function ports(probability: ProbabilityDirector, { request, stream }: DialogueProbabilityOptions): DialoguePorts {
  const attempt = (context: DialogueContext, id: string): CheckRequest => ({
    actor: context.player,
    ...request?.(context, id),
  });
  const preview = (context: DialogueContext, id: string): CheckPreview =>
    probability.previewCheck(id, attempt(context, id));
  return {
    checks: {
      preview,
      resolve: (context, id) => probability.resolveCheck(id, attempt(context, id)),
      has: (id) => probability.checkIds.includes(id),
    },
    random: (context) => probability.stream(stream?.(context) ?? `dialogue:${context.player}`).float(),
    functions: {
      check_chance: (context, id: string) => preview(context, id).chance,
      check_available: (context, id: string) => preview(context, id).available,
    },
    commands: {
      // A check that was never tried is open already, so that refusal is not passed on.
      reopen_check: (context, word: string | number) => {
        const { actor, subject } = attempt(context, String(word));
        probability.reopenCheck(String(word), { actor, subject });
      },
    },
  };
}

function undefinedChecks({ dialogue, probability }: DialogueProbabilityDirectors): Problem[] {
  return problemsInScripts(
    dialogue,
    'check',
    ({ name, args }) => (NAMES_A_CHECK.includes(name) ? args.slice(0, 1) : []),
    (id) => (probability.checkIds.includes(id) ? undefined : `There is no check "${id}". Add it to checks.`),
  );
}
