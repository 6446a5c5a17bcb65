import { probabilityUI, ROLL_ID } from '@directors/director-bridge/probability-ui';
import { createProbabilityDirector } from '@directors/probability-director';
import { createUIDirector } from '@directors/ui-director';
import { describe, expect, it } from 'vitest';
import { errorLog, WIRINGS } from './support/adapters';

const settings = {
  seed: 7,
  checks: { door: { dice: '2d6', label: 'Strength', difficulty: 8 }, duel: { dice: '1d20', difficulty: 'opposed' } },
  modifiers: (_, actor) => [{ label: `Ring of ${actor}`, value: 2 }],
};

describe.each(WIRINGS)('probabilityUI, %s', (_, wire) => {
  function table(options) {
    const { onError } = errorLog();
    const probability = createProbabilityDirector({ ...settings, onError });
    const game = wire({ ui: createUIDirector({ onError }), probability }, [probabilityUI(options)], onError);
    const [screen, other] = ['p1', 'p2'].map((player) => game.addPlayer(player).screen);
    const roll = (difficulty) => probability.resolveCheck('door', { actor: 'p1', difficulty });
    return { probability, game, screen, other, roll, view: (on = screen) => on.get(ROLL_ID)?.view };
  }

  it('shows the actor what was rolled, takes no input, and rolls nothing itself', () => {
    const { probability, screen, other, roll, view, game } = table();
    const { dice, total, chance, success } = roll();
    expect(view()).toEqual({
      title: 'Strength',
      data: {
        ...{ dice, total, chance, difficulty: 8, critical: false },
        modifiers: [{ label: 'Ring of p1', value: 2 }],
        outcome: success ? 'success' : 'failure',
      },
    });
    expect([view(other), screen.navigate('confirm'), screen.input.gameplaySuppressed]).toEqual([
      undefined,
      false,
      false,
    ]);
    game.update(3);
    const unwatched = createProbabilityDirector(settings);
    unwatched.resolveCheck('door', { actor: 'p1' });
    expect([view(), probability.save()]).toEqual([undefined, unwatched.save()]);
  });

  it('shows results in turn, and skips the oldest when too many wait', () => {
    const { roll, view, game } = table();
    for (const difficulty of [1, 2, 3, 4, 5]) roll(difficulty);
    const seen = Array.from({ length: 5 }, () => [view()?.data.difficulty, game.update(3)][0]);
    expect(seen).toEqual([1, 3, 4, 5, undefined]);
  });

  it("keeps an opponent's modifiers out of the view", () => {
    const { probability, view } = table();
    const { opponent } = probability.resolveCheck('duel', {
      actor: 'p1',
      advantage: true,
      against: { actor: 'ghost' },
    });
    expect(view().data).toMatchObject({ difficulty: opponent.total, subtitle: { key: 'probability.advantage' } });
    expect(JSON.stringify(view())).not.toContain('ghost');
  });

  it('lets the game say who sees what', () => {
    const { probability, other, roll, view } = table({
      showCheck: (_, player) => player === 'p2',
      showRoll: ({ stream }, player) => stream === player,
    });
    roll();
    probability.roll('1d4');
    expect([view(), view(other).title]).toEqual([undefined, 'Strength']);
    const { total } = probability.roll('4d6kh3', { stream: 'p1' });
    expect(view()).toMatchObject({ title: '4d6kh3', data: { total, dice: { length: 4 } } });
  });

  it('forgets what waits on a load, a reset and disconnecting', () => {
    const { probability, screen, roll, view, game } = table();
    for (const end of [() => probability.load(probability.save()), screen.reset, game.stop]) {
      roll();
      roll();
      end();
      expect(view()).toBeUndefined();
    }
  });
});
