import { directorError, EventHub } from '@directors/kit';
import * as z from 'zod/mini';
import type { DialogueOptions, Saliency, StringTable } from './api';
import type { Conversation } from './conversation';
import type { DialogueEvents } from './events';
import { emptyLedger, type Ledger } from './ledger';
import { PortStack } from './ports';
import { argument, countSchema, leaf, oneOf, textsSchema } from './schema';
import { type Script, scriptOf } from './script';
import type { HistoryEntry } from './view';

/** All that one director holds. */
export interface Stage {
  readonly hub: EventHub<DialogueEvents>;
  readonly ports: PortStack;
  /** Whether each player has a copy of this variable, or of the tallies of the node with this title. */
  readonly isPerPlayer: (name: string) => boolean;
  readonly sharedParticipants: readonly string[];
  readonly historyLimit: number;
  readonly baseLocale: string;
  readonly tables: Map<string, StringTable>;
  /** Each player's language. It is a preference, so no save holds it. */
  readonly locales: Map<string, string>;
  readonly defaultSaliency: Saliency;
  /** What `setSaliency` asked for. Only this is saved, so that a new build can change the default. */
  saliency: Saliency | undefined;
  script: Script;
  shared: Ledger;
  players: Map<string, Ledger>;
  readonly conversations: Map<string, Conversation>;
  /** The participants who are in a conversation. */
  readonly engaged: Set<string>;
  /** The number in the latest session id. */
  sessions: number;
  /** The latest version of any view. */
  versions: number;
}

/** The name of a saliency strategy. */
export const saliencySchema = oneOf<Saliency>(['first', 'best', 'best-least-recent', 'random-best-least-recent']);

/** A language tag that `Intl` accepts. */
export const localeSchema = leaf<string>('a language tag such as "pt-BR"', (tag) => {
  try {
    return Boolean(new Intl.Locale(tag as string));
  } catch {
    return false;
  }
});

const optionsSchema = z.object({
  sharedParticipants: z.optional(textsSchema),
  historyLimit: z.optional(countSchema),
  baseLocale: z.optional(localeSchema),
  saliency: z.optional(saliencySchema),
});

/** Checks a director's options, and sets up a story in which nothing has happened. */
export function createStage(options: DialogueOptions): Stage {
  const settings = argument(optionsSchema, options, 'options');
  const script = scriptOf(options.program);
  const everything = options.perPlayer === 'all';
  const perPlayer = new Set(everything ? [] : argument(textsSchema, options.perPlayer ?? [], 'perPlayer'));
  for (const name of perPlayer) {
    if (!script.variables.has(name) && !script.nodes.has(name)) {
      throw directorError('invalid-argument', `perPlayer: "${name}" is no $variable or node of the program.`);
    }
  }
  const ports = new PortStack();
  ports.add(options);
  return {
    hub: new EventHub(options.onError),
    ports,
    isPerPlayer: (name) => everything || (perPlayer.size > 0 && perPlayer.has(name)),
    sharedParticipants: settings.sharedParticipants ?? [],
    historyLimit: settings.historyLimit ?? 100,
    baseLocale: settings.baseLocale ?? 'en',
    tables: new Map(),
    locales: new Map(),
    defaultSaliency: settings.saliency ?? 'random-best-least-recent',
    saliency: undefined,
    script,
    shared: emptyLedger(),
    players: new Map(),
    conversations: new Map(),
    engaged: new Set(),
    sessions: 0,
    versions: 0,
  };
}

/** A player's own ledger, to write in. */
export function ledgerOf({ players }: Stage, player: string): Ledger {
  const ledger = players.get(player) ?? emptyLedger();
  players.set(player, ledger);
  return ledger;
}

/** The entries of a ledger's history that are within the limit. */
export function historyOf({ historyLimit }: Stage, { history }: Ledger): HistoryEntry[] {
  return history.slice(Math.max(0, history.length - historyLimit));
}
