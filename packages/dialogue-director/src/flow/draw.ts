import type { Asker } from '../conversation';
import { fault } from '../fault';

/** The next random number. A question from outside a conversation draws nothing, and gets the middle. */
export function draw(asker: Asker): number {
  const { draws, context, stage } = asker;
  if (!context.sessionId) return 0.5;
  const drawn = draws?.[asker.drawn] ?? (stage.ports.get('random') ?? Math.random)(context);
  if (!(typeof drawn === 'number' && drawn >= 0 && drawn < 1)) {
    fault('invalid-value', 'The random port must return a number from 0 to under 1.');
  }
  if (draws) draws[asker.drawn++] = drawn;
  return drawn;
}
