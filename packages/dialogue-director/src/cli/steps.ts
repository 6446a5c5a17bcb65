import type { DialogueDirector } from '../api';
import type { Line } from '../view';

/** The one player of the commands that run a story. */
export const PLAYER = 'player';

/** A line with its speaker, as it stands in a script. */
export function spoken({ speaker, text }: Pick<Line, 'speaker' | 'text'>): string {
  return speaker === undefined ? text : `${speaker}: ${text}`;
}

/** Whether a conversation waits for one of the host's commands, after any `<<wait>>` has been skipped. */
export function isHeldUp(dialogue: DialogueDirector, sessionId: string): boolean {
  const before = dialogue.getView(sessionId);
  dialogue.update(Number.MAX_VALUE);
  return dialogue.getView(sessionId) === before;
}
