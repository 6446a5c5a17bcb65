import { directorError } from '@directors/kit';
import { LIMITS } from '../limits';
import type { Connection } from '../plugin/contract';
import type { Lifetime } from '../plugin/lifetime';

/** Binds to a source as soon as it is there, and gives up with a report after a number of updates. */
export function whenReady<Source>(
  lifetime: Lifetime,
  name: string,
  source: () => Source | null | undefined | false,
  bind: (source: Source) => unknown,
  { updates = LIMITS.retryUpdates }: { readonly updates?: number } = {},
): void {
  if (!Number.isInteger(updates) || updates < 0) {
    throw directorError('invalid-argument', `whenReady("${name}"): updates is a whole number, 0 or more.`);
  }
  let left = updates;
  const attempt = (): void => {
    let waiting = false;
    try {
      const found = source();
      if (found !== undefined && found !== null && found !== false) {
        // Stopped first, because binding may lead to another update.
        lifetime.release(retries);
        const teardown = bind(found);
        if (typeof teardown === 'function') lifetime.defer(teardown as Connection);
      } else if (left-- > 0) waiting = true;
      else throw directorError('source-not-ready', `"${name}" was not ready after ${updates} updates.`);
    } catch (error) {
      lifetime.report(error);
    }
    if (!waiting) lifetime.release(retries);
  };
  const retries = lifetime.defer(Object.assign(() => {}, { update: attempt }));
  attempt();
}
