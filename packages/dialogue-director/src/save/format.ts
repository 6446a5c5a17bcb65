import type { SaveFormat } from '@directors/kit';
import * as z from 'zod/mini';
import { TALLIES, type Tally } from '../ledger';
import {
  chanceSchema,
  countSchema,
  entriesOf,
  flagSchema,
  leaf,
  oneOf,
  textSchema,
  textsSchema,
  valueSchema,
} from '../schema';
import { saliencySchema } from '../stage';

const optionalText = z.optional(textSchema);

/** A step, told in a way that can be found again after the script is edited, and what was worked out there. */
const placeSchema = z.object({
  id: textSchema,
  /** The title of its node. */
  node: textSchema,
  text: textSchema,
  /** The text of its neighbours, which tells apart steps that read the same. */
  before: textSchema,
  after: textSchema,
  /** Set where a lookalike has such a neighbour too, so that it tells nothing. */
  sharesBefore: z.optional(flagSchema),
  sharesAfter: z.optional(flagSchema),
  /** How many lookalikes come before it, if any do. */
  rank: z.optional(countSchema),
  /** How many steps of its node read the same, itself included. */
  alike: countSchema,
  /** Stands for the expressions behind the fields below, which are worked out again if it differs. */
  basis: textSchema,
  values: z.array(valueSchema),
  seen: z.optional(flagSchema),
  draws: z.optional(z.array(chanceSchema)),
  reason: z.optional(oneOf(['condition', 'once', 'check'])),
  chance: z.optional(chanceSchema),
});

const conversationSchema = z.object({
  sessionId: leaf<string>('a session id', (id) => typeof id === 'string' && /^s\d+$/.test(id)),
  player: textSchema,
  participants: entriesOf(textSchema),
  audience: textsSchema,
  headless: flagSchema,
  callers: z.array(placeSchema),
  line: z.optional(placeSchema),
  choices: z.array(placeSchema),
  command: z.optional(placeSchema),
  remaining: z.optional(leaf<number>('seconds', Number.isFinite)),
  onLoad: z.optional(oneOf(['repeat', 'skip'])),
});

const tallySchema = entriesOf(countSchema);

const ledgerSchema = z.object({
  /** Absent from the ledger that all players share. */
  player: optionalText,
  variables: z.array(z.object({ name: textSchema, value: valueSchema, case: optionalText })),
  /** A flag, and the other clues to what it stands for. */
  once: z.array(z.object({ name: textSchema, clues: z.optional(textsSchema) })),
  seen: z.array(z.object({ name: textSchema })),
  history: z.array(
    z.object({
      kind: oneOf(['line', 'choice']),
      sessionId: textSchema,
      id: textSchema,
      speaker: optionalText,
      text: textSchema,
    }),
  ),
  ...(Object.fromEntries(TALLIES.map((name) => [name, tallySchema])) as Record<Tally, typeof tallySchema>),
});

const stateSchema = z.object({
  sessions: countSchema,
  saliency: z.optional(saliencySchema),
  ledgers: z.array(ledgerSchema),
  conversations: z.array(conversationSchema),
});

/** A step in a save. */
export type SavedPlace = z.infer<typeof placeSchema>;
/** A conversation in a save. */
export type SavedConversation = z.infer<typeof conversationSchema>;
/** A ledger in a save. */
export type SavedLedger = z.infer<typeof ledgerSchema>;
/** All that a save holds. */
export type SavedState = z.infer<typeof stateSchema>;

/** The envelope and the shape of a dialogue save. */
export const SAVE_FORMAT: SaveFormat<SavedState> = { format: 'directors/dialogue', schema: stateSchema };
