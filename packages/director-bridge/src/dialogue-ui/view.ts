import type { Choice, DialogueView, HistoryEntry, Line } from '@directors/dialogue-director';
import type { Text } from '@directors/kit';
import type {
  DialogueChoiceData,
  DialogueHistoryLine,
  DialogueSkinData,
  Entry,
  SkinMark,
  View,
} from '@directors/ui-director';

/** What a view shows beside the conversation's own state. */
export interface Staging {
  /** False for the audience, who can do nothing. */
  readonly owns: boolean;
  /** Tells two equal lines in a row apart. */
  readonly lineId: number | undefined;
  readonly portrait: string | undefined;
  readonly history: readonly HistoryEntry[];
  readonly nameCheck: (id: string) => Text | undefined;
}

const ADVANCE: Entry = {
  id: 'advance',
  label: { key: 'dialogue.continue', fallback: 'Continue' },
  actionId: 'advance',
  data: { advance: true } satisfies DialogueChoiceData,
};

/** Copies from a conversation only what its player may see: no tag, no condition, and no hidden choice. */
export function conversationView({ version, state, line, choices }: DialogueView, staging: Staging): View {
  const { owns, lineId, portrait, history } = staging;
  const entries = choices.filter(isListed).map((choice) => choiceEntry(choice, staging));
  if (state === 'line' && owns) entries.push(ADVANCE);
  const data: DialogueSkinData = {
    speaker: line?.speaker,
    markup: line && marksOf(line),
    portrait,
    lineId,
    history: history.map(historyLine),
  };
  // The version gives each step a revision of its own, also where a loop comes back to the same choices.
  return { enabled: owns, text: line?.text, entries, data: { ...data, version } };
}

function isListed({ available, check, tags }: Choice): boolean {
  return available || check !== undefined || tags.includes('locked');
}

function choiceEntry(choice: Choice, { nameCheck }: Staging): Entry {
  const { id, text, available, check, chosen } = choice;
  const data: DialogueChoiceData = {
    markup: marksOf(choice),
    chance: check?.chance,
    check: check && nameCheck(check.id),
    locked: !available || undefined,
    chosen: chosen || undefined,
  };
  return { id, label: text, actionId: 'choose', enabled: available, predict: 'hide-choices', data };
}

function marksOf({ markup }: Pick<Line, 'markup'>): SkinMark[] | undefined {
  if (markup.length === 0) return undefined;
  return markup.map(({ name, start, length, properties }) => ({ name, position: start, length, properties }));
}

function historyLine({ kind, speaker, text }: HistoryEntry): DialogueHistoryLine {
  return { speaker, text, chosen: kind === 'choice' || undefined };
}
