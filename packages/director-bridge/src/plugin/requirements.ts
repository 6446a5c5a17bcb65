import { directorError } from '@directors/kit';
import type { Plugin } from './contract';

/** Throws `missing-director`, naming each Director that a plugin needs and was not given. */
export function assertRequirements({ name, requires }: Pick<Plugin, 'name' | 'requires'>, directors: object): void {
  const missing = requires.filter((key) => !(directors as Record<string, unknown> | undefined)?.[key]);
  if (missing.length === 0) return;
  const keys = missing.map((key) => `"${key}"`).join(' and ');
  throw directorError('missing-director', `The plugin "${name}" needs ${keys}. Add that to the Directors you give it.`);
}
