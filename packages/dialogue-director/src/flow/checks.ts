import type { Conversation } from '../conversation';
import { fault } from '../fault';
import type { CheckPort } from '../ports';

function checkPort({ stage }: Conversation, id: string): CheckPort {
  return stage.ports.get('checks') ?? fault('missing-check-port', `The check "${id}" needs a checks port.`);
}

/** A check's chance, and whether it may be tried. */
export function previewCheck(conversation: Conversation, id: string): { chance: number; available: boolean } {
  const { chance, available = true } = checkPort(conversation, id).preview(conversation.context, id);
  if (!(chance >= 0 && chance <= 1)) fault('invalid-value', `The chance of "${id}" must be from 0 to 1.`);
  return { chance: Number(chance), available };
}

/** Rolls a check, and keeps the result for `check_passed`. It returns the port's answer, which may be a refusal. */
export function rollCheck(conversation: Conversation, check: string): ReturnType<CheckPort['resolve']> {
  const result = checkPort(conversation, check).resolve(conversation.context, check);
  if (result.ok !== false) {
    conversation.own.passed.set(check, result.success ? 1 : 0);
    conversation.emit('checkResolved', { check, success: result.success });
  }
  return result;
}
