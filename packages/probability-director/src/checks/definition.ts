import { type Text, textSchema } from '@directors/kit';
import * as z from 'zod/mini';

/** When an actor may try a check again. Under `when-improved`, only after a failure and with a better sum than ever. */
export type RetryPolicy = 'always' | 'never' | 'when-improved';

/** The natural totals, which are those of the dice alone, that decide a check whatever the difficulty. */
export type Criticals = {
  /** This natural total, or a higher one, always passes. */
  readonly success?: number;
  /** This natural total, or a lower one, always fails. */
  readonly failure?: number;
};

/** A check as its author writes it. */
export type CheckDefinition = {
  /** Dice notation, such as `2d6`. */
  readonly dice: string;
  /** The total to meet. A check that is `'opposed'` has none of its own, and needs `against` in each request. */
  readonly difficulty: number | 'opposed';
  /** What players see. By default the skill, or else the id. */
  readonly label?: Text;
  /** The game's own name for what is tested, for the `modifiers` port to read. */
  readonly skill?: string;
  /** `always` by default. */
  readonly retry?: RetryPolicy;
  /** None by default. `true` means the highest and the lowest natural total. */
  readonly criticals?: Criticals | boolean;
  /** Who wins an opposed check on equal totals. The actor by default. */
  readonly ties?: 'actor' | 'opponent';
};

/** A defined check, with its id and its defaults filled in. */
export type Check = CheckDefinition & { readonly id: string; readonly label: Text; readonly retry: RetryPolicy };

/** Something that helps or hinders a check, with a label to show for it. */
export type Modifier = {
  readonly label: Text;
  /** Added to the total. 0 by default. */
  readonly value?: number;
  /** Rolls the dice twice and keeps the higher total. Any disadvantage cancels it. */
  readonly advantage?: boolean;
  /** Rolls the dice twice and keeps the lower total. Any advantage cancels it. */
  readonly disadvantage?: boolean;
};

/** A modifier as previews and results list it. */
export type AppliedModifier = Modifier & { readonly value: number };

/** Says what helps or hinders an actor now. Previews ask it too, so it must change nothing. */
export type ModifierPort = (
  check: Check,
  actor: string,
  subject: string | undefined,
) => readonly Modifier[] | undefined;

/** The shape of a `CheckDefinition`. */
export const checkSchema: z.ZodMiniType<CheckDefinition> = z.strictObject({
  dice: z.string(),
  difficulty: z.union([z.number(), z.literal('opposed')], 'expected a finite number or "opposed"'),
  label: z.optional(textSchema()),
  skill: z.optional(z.string()),
  retry: z.optional(z.enum(['always', 'never', 'when-improved'])),
  criticals: z.optional(
    z.union(
      [z.boolean(), z.strictObject({ success: z.optional(z.number()), failure: z.optional(z.number()) })],
      'expected true or natural totals, such as { success: 20, failure: 1 }',
    ),
  ),
  ties: z.optional(z.enum(['actor', 'opponent'])),
});

/** The shape of a list of modifiers. Fields of the game's own are left out. */
export const modifiersSchema: z.ZodMiniType<AppliedModifier[]> = z.array(
  z.object({
    label: textSchema(),
    value: z._default(z.number(), 0),
    advantage: z.optional(z.boolean()),
    disadvantage: z.optional(z.boolean()),
  }),
);
