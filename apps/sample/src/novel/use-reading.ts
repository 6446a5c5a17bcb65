import type { DialogueDirector, DialogueView, HistoryEntry, SaveData } from '@directors/dialogue-director';
import { useState, useSyncExternalStore } from 'react';

/** A place that the reader has been. */
interface Bookmark {
  readonly save: SaveData;
  /** How long the backlog was there. */
  readonly read: number;
}

/** The story as a component sees it. */
export interface Reading {
  /** There is none once the story has ended. */
  readonly view: DialogueView | undefined;
  readonly backlog: readonly HistoryEntry[];
  readonly canGoBack: boolean;
  /** Whether a variable of the story is true. */
  is(variable: string): boolean;
  /** Goes on from a line, or by a choice. */
  next(choiceId?: string): void;
  /** Rolls back one step, or to where an entry of the backlog was read or chosen. */
  back(entry?: number): void;
}

/** Follows a director's one conversation. A rollback is a load, so it also undoes variables and the backlog. */
export function useReading(dialogue: DialogueDirector): Reading {
  const { conversations, players, variables } = useSyncExternalStore(dialogue.subscribe, dialogue.getSnapshot);
  const [bookmarks, setBookmarks] = useState<readonly Bookmark[]>([]);
  const [conversation] = conversations;
  const backlog = players[0]?.history ?? [];

  return {
    view: conversation?.view,
    backlog,
    canGoBack: bookmarks.length > 0,
    is: (variable) => variables.some(({ name, value }) => name === variable && value === true),
    next(choiceId): void {
      if (!conversation) return;
      const { sessionId, view } = conversation;
      const bookmark = { save: dialogue.save(), read: backlog.length };
      const guard = { version: view?.version };
      const stepped = choiceId ? dialogue.selectChoice(sessionId, choiceId, guard) : dialogue.advance(sessionId, guard);
      if (stepped.ok) setBookmarks([...bookmarks, bookmark]);
    },
    back(entry): void {
      const index = entry === undefined ? bookmarks.length - 1 : placeOf(entry, backlog, bookmarks);
      if (bookmarks[index] && dialogue.load(bookmarks[index].save).ok) setBookmarks(bookmarks.slice(0, index));
    },
  };
}

/** A line joins the backlog as it is shown, and a choice only as the reader leaves it. */
function placeOf(entry: number, backlog: readonly HistoryEntry[], bookmarks: readonly Bookmark[]): number {
  if (backlog[entry]?.kind === 'choice') return bookmarks.findLastIndex(({ read }) => read === entry);
  return bookmarks.findIndex(({ read }) => read > entry);
}
