import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { CLUES, ENDINGS, TASKS } from '../src/game/quests';
import { SCENES } from '../src/game/world';
import { visit } from './support/headless';
import { PROJECT, story } from './support/story';

/** Runs the writers' command as it is built. It rejects on a failing exit code. */
async function run(...words: string[]) {
  const command = fileURLToPath(new URL('cli.js', import.meta.resolve('@directors/dialogue-director')));
  return (await promisify(execFile)(process.execPath, [command, ...words, PROJECT])).stdout;
}

it.each(SCENES)('gives verify nothing to report in the %s', (scene) => {
  const { game, party } = visit().lighthouse;
  party.travel(scene);
  expect(game.verify()).toEqual([]);
});

it('names in its scripts only steps that the quest log has', () => {
  const steps = [...TASKS.map(({ step }) => step), ...CLUES, ...ENDINGS];
  const references = visit().directors.dialogue.getReferences();
  const named = references.flatMap(({ name, args }) => (name === 'done' || name === 'signal' ? args.slice(-1) : []));
  expect(named).toContain('truth');
  expect(steps).toEqual(expect.arrayContaining(named));
});

it('gives check nothing to report', async () => {
  expect(await run('check')).toContain('No problems');
});

it('gives explore nothing to report, and has French for each line that it reaches', async () => {
  const { lines, unreached, failures } = JSON.parse(await run('explore', '--json', '--runs', '300'));
  expect({ unreached, failures }).toEqual({ unreached: [], failures: [] });
  expect(Object.keys(story.locales!.fr!)).toHaveLength(lines);
});
