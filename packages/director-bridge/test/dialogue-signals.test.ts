import { composeDirectors } from '@directors/director-bridge/container';
import { dialogueSignals } from '@directors/director-bridge/dialogue-signals';
import { createSignalBus } from '@directors/signal-bus';
import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { dialogueOf, errorLog, WIRINGS } from './support/adapters';

const declared = {
  'quest.begun': null,
  'quest.scored': z.number(),
  'quest.updated': z.object({ id: z.string(), stage: z.number(), player: z.optional(z.string()) }),
  'game.won': null,
};

describe.each(WIRINGS)('dialogueSignals, %s', (_, wire) => {
  function run(body, options) {
    const { errors, onError } = errorLog();
    const dialogue = dialogueOf(`${body}\nDone.`, { onError });
    const signals = createSignalBus({ signals: declared, onError });
    const heard = [];
    signals.listen('*', (payload, name) => heard.push([name, payload]));
    wire({ dialogue, signals }, [dialogueSignals(options)], onError);
    const { sessionId } = dialogue.start({ node: 'Start', player: 'p1' });
    return { heard, errors, finished: dialogue.getView(sessionId) !== undefined };
  }

  it('publishes nothing, a value, or keys and values', () => {
    const body =
      '<<signal quest.begun>>\n<<signal quest.scored 3>>\n<<signal quest.updated id "old lamp" stage {1 + 1}>>';
    expect(run(body, { allow: ['quest.*'] }).heard).toEqual([
      ['quest.begun', undefined],
      ['quest.scored', 3],
      ['quest.updated', { id: 'old lamp', stage: 2 }],
    ]);
  });

  it('lets the game add to the payload', () => {
    const options = { allow: ['quest.updated'], payload: (written, { player }) => ({ ...written, player }) };
    expect(run('<<signal quest.updated id a stage 1>>', options).heard[0][1]).toEqual({
      id: 'a',
      stage: 1,
      player: 'p1',
    });
  });

  it.each([
    ['game.won', { allow: ['quest.*'] }, 'game.won'],
    ['quest.begun', undefined, 'quest.begun'],
    ['quest.scored high', { allow: ['*'] }, 'number'],
    ['quest.updated id a stage', { allow: ['*'] }, 'stage'],
  ])('fails the conversation on <<signal %s>> under %j', (words, options, named) => {
    const { heard, finished, errors } = run(`<<signal ${words}>>`, options);
    expect([heard, finished]).toEqual([[], false]);
    expect(errors.splice(0)).toMatchObject([{ message: expect.stringContaining(named) }]);
  });

  it('refuses at start-up to allow a signal that is not declared', () => {
    expect(() => run('A', { allow: ['quest.typo'] })).toThrow(expect.objectContaining({ code: 'unknown-signal' }));
  });
});

it('names undeclared and unlisted signals to verify', () => {
  const dialogue = dialogueOf('<<signal quest.begun>>\n<<signal quest.typo>>\n<<signal game.won>>');
  const directors = { dialogue, signals: createSignalBus({ signals: declared }) };
  expect(composeDirectors({ directors, plugins: [dialogueSignals({ allow: ['quest.*'] })] }).verify()).toMatchObject([
    { kind: 'signal', name: 'quest.typo', line: 4, message: expect.stringContaining('Declare') },
    { kind: 'signal', name: 'game.won', line: 5, message: expect.stringContaining('allow') },
  ]);
});
