import type { DialogueSkinData, RollSkinData, View } from '@directors/ui-director';
import type { Exhibit } from './exhibit';

const KEEPER = { speaker: 'Keeper Aldous', portrait: 'keeper' } satisfies DialogueSkinData;
const OPENING = 'Forty years I have kept this light, and it never once went out. Not until tonight.';

const LINE: View = {
  text: OPENING,
  entries: [{ id: 'next', label: 'Continue', actionId: 'advance', data: { advance: true } }],
  data: { ...KEEPER, markup: [{ name: 'i', position: OPENING.indexOf('never'), length: 10 }] },
};

const QUESTION: View = {
  text: [
    { text: 'Someone has taken the ' },
    { text: 'brass key', bold: true, styles: ['item'], pause: 0.2 },
    { text: ', and there is a ship due past the rocks at midnight.' },
  ],
  entries: [
    { id: 'who', label: 'Who else is on the island?' },
    { id: 'force', label: 'I could force the door.', data: { check: 'Strength', chance: 0.72 } },
    { id: 'lie', label: 'You are hiding something.', data: { check: 'Insight', chance: 0.28 } },
    { id: 'storm', label: 'Tell me about the storm.', data: { chosen: true } },
    { id: 'log', label: 'Show him the logbook.', enabled: false, data: { locked: true } },
  ].map((choice) => ({ ...choice, actionId: 'choose' })),
  data: {
    ...KEEPER,
    history: [
      { speaker: KEEPER.speaker, text: OPENING },
      { text: 'What happened?', chosen: true },
    ],
  },
};

function conversation(first: View): Exhibit {
  return (screen) => {
    screen.show({ id: 'talk', type: 'dialogue', view: first });
    return { onAction: ({ actionId }) => screen.updateView('talk', actionId === 'advance' ? QUESTION : LINE) };
  };
}

/** A line that is typed out. */
export const dialogue: Exhibit = conversation(LINE);

/** Choices with chances, and the history. */
export const choices: Exhibit = conversation(QUESTION);

/** The result of a check. */
export const roll: Exhibit = (screen) => {
  const data: RollSkinData = {
    dice: [{ value: 5 }, { value: 4 }, { value: 1, kept: false }],
    modifiers: [
      { label: 'Strength', value: 2 },
      { label: 'Crowbar', value: 1 },
      { label: 'Soaked', value: -1 },
    ],
    total: 11,
    difficulty: 10,
    chance: 0.72,
    outcome: 'success',
  };
  screen.show({ id: 'roll', type: 'roll', view: { title: 'Force the door', data } });
  return {};
};

/** A modal sequence of two pages. */
export const modal: Exhibit = (screen) => {
  const help = [
    { text: 'The supply boat has left you on the rock. Walk up to things and press ' },
    { text: 'Interact', glyph: 'primary' },
    { text: ' to use them.' },
  ];
  screen.showModal({
    pages: [
      { title: 'Before you begin', text: help, confirmText: 'Next', cancelText: 'Skip' },
      { title: 'One more thing', text: 'The game saves itself as you go.', confirmText: 'Begin' },
    ],
  });
  return {};
};
