import { composeDirectors } from '@directors/director-bridge/container';
import { dialogueProbability } from '@directors/director-bridge/dialogue-probability';
import { dialogueUI } from '@directors/director-bridge/dialogue-ui';
import { createProbabilityDirector } from '@directors/probability-director';
import { createUIDirector } from '@directors/ui-director';
import { describe, expect, it } from 'vitest';
import { dialogueOf, errorLog, WIRINGS } from './support/adapters';

const checks = {
  door: { dice: '2d6', label: 'Strength', difficulty: 10, retry: 'when-improved' },
  wall: { dice: '1d6', difficulty: 7, retry: 'never' },
};

describe.each(WIRINGS)('dialogueProbability, %s', (_, wire) => {
  function table(body, { seed = 1, options } = {}) {
    const { errors, onError } = errorLog();
    const dialogue = dialogueOf(body, { onError });
    const probability = createProbabilityDirector({ seed, checks, modifiers: () => [], onError });
    const game = wire(
      { ui: createUIDirector(), dialogue, probability },
      [dialogueProbability(options), dialogueUI()],
      onError,
    );
    const { screen } = game.addPlayer('p1');
    const start = (player = 'p1', participants = {}) =>
      dialogue.getView(dialogue.start({ node: 'Start', player, participants }).sessionId);
    return { dialogue, probability, game, screen, start, errors, view: () => screen.get('dialogue')?.view };
  }

  it('shows the chance by name, rolls on selection only, and branches on that roll', () => {
    const outcomes = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((seed) => {
      const { probability, screen, start, view } = table('-> Force it. #check:door\n{check_passed("door")}', { seed });
      start();
      expect(view().entries[0].data).toEqual({ chance: expect.closeTo(1 / 6, 12), check: 'Strength' });
      expect(probability.getSnapshot().log).toEqual([]);
      screen.navigate('confirm');
      const { success } = createProbabilityDirector({ seed, checks }).resolveCheck('door', { actor: 'p1' });
      expect(view().text.toLowerCase()).toBe(String(success));
      return success;
    });
    expect(new Set(outcomes).size).toBe(2);
  });

  it('locks and unlocks an open choice as the check is spent and reopened', () => {
    const { probability, start, view } = table('-> Climb. #check:wall\n-> Wait.');
    start();
    probability.resolveCheck('wall', { actor: 'p1' });
    expect(view().entries[0]).toMatchObject({ label: 'Climb.', enabled: false });
    probability.reopenCheck('wall', { actor: 'p1' });
    expect(view().entries[0].enabled).toBe(true);
  });

  it('lets a script ask about a check and reopen it', () => {
    const { start } = table(`<<reopen_check wall>>
<<check wall>>
<<set $spent = not check_available("wall")>>
<<reopen_check wall>>
{$spent} {check_available("wall")} {check_chance("wall")}`);
    expect(start().line.text.toLowerCase()).toBe('true true 0');
  });

  it('keeps attempts apart by the subject that the game picks', () => {
    const request = ({ participants }) => ({ subject: participants.Wall });
    const { start, probability } = table('<<check wall>>', { options: { request } });
    for (const Wall of ['north', 'south']) start('p1', { Wall });
    expect(probability.getSnapshot().records.map(({ subject }) => subject)).toEqual(['north', 'south']);
  });

  it('draws random numbers from a saved stream that no other player shifts', () => {
    const body = '{dice(1000000)} {random_range(1, 1000000)}';
    const [alone, shared] = [table(body), table(body)];
    shared.start('p2');
    const saved = alone.probability.save();
    const { text } = alone.start().line;
    expect(shared.start().line.text).toBe(text);
    expect(alone.start().line.text).not.toBe(text);
    alone.probability.load(saved);
    expect(alone.start().line.text).toBe(text);
  });

  it('fails the conversation on a check that is not defined, and gives input back', () => {
    const { start, screen, errors } = table('-> Try. #check:dor');
    expect([start(), screen.input.gameplaySuppressed]).toEqual([undefined, false]);
    expect(errors.splice(0)).toMatchObject([{ message: expect.stringContaining('dor') }]);
  });

  it('takes its ports out again', () => {
    const { dialogue, game } = table('<<check door>>\n<<reopen_check door>>');
    game.stop();
    expect(dialogue.getReferences().map(({ defined }) => defined)).toEqual([false, false]);
  });
});

it('names undefined checks to verify, each once', () => {
  const dialogue = dialogueOf('-> A #check:dor\n<<reopen_check wal>>\n{check_chance("door")}');
  const directors = { dialogue, probability: createProbabilityDirector({ checks }) };
  expect(composeDirectors({ directors, plugins: [dialogueProbability()] }).verify()).toMatchObject([
    { kind: 'check', name: 'dor', file: 'story.yarn', line: 3 },
    { kind: 'check', name: 'wal', file: 'story.yarn', line: 4 },
  ]);
});
