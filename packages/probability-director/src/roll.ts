import type { RollOptions } from './api';
import { assertId } from './arguments';
import type { Roll } from './dice/result';
import { rollExpression } from './dice/roller';
import { type RollNote, replay } from './log';
import type { Core } from './state';

/** The stream of a roll that names none. */
export const DEFAULT_STREAM = 'default';

/** Rolls notation on a named stream, and logs and announces the result. */
export function roll({ hub, notations, state, log }: Core, notation: string, options: RollOptions): Roll {
  hub.assertLive();
  const expression = notations.parse(notation, options.values);
  const name = options.stream ?? DEFAULT_STREAM;
  assertId(name, 'stream');
  const stream = state.streams.named(name);
  const before = stream.generator;
  const generator = before.clone();
  const result = rollExpression(expression, generator);
  stream.generator = generator;
  const note: RollNote = { type: 'roll', notation, stream: name, expression, before };
  log.add(note);
  if (hub.wants('rolled')) hub.commit('rolled', replay(note));
  else hub.touch();
  return result;
}
