import { fileURLToPath } from 'node:url';
import { yarn } from '@directors/dialogue-director/vite';
import { runnerImport } from 'vite';
import type { Story } from '../../src/game/game';

/** The story's project file. */
export const PROJECT = fileURLToPath(new URL('../../src/story/lighthouse.yarnproject', import.meta.url));

/** The story as the page imports it. */
export const { story } = (await runnerImport<{ story: Story }>(PROJECT, { plugins: [yarn()] })).module;
