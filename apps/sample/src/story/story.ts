import { compileYarn } from '@directors/dialogue-director/yarn';
import type { Story } from '../game/game';

const sources = import.meta.glob<string>('./*.yarn', { query: '?raw', import: 'default', eager: true });

/** The compiled scripts. */
export const story: Story = {
  program: compileYarn(Object.entries(sources).map(([name, source]) => ({ name, source }))).program,
};
