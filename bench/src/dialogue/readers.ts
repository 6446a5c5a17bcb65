import { type Choice, createDialogueDirector, type DialogueView, type Program } from '@directors/dialogue-director';
import { Story } from 'inkjs/full';

/** Takes one step through a story, a line or a choice, and returns what it read there. */
export type Reader = () => string;

/** Starts a new story state on a shared program. */
export function readOurs(program: Program): Reader {
  const dialogue = createDialogueDirector({ program });
  const { sessionId = '' } = dialogue.start({ node: 'N0', player: 'p1' });
  let picks = 0;
  return () => {
    const { state, line, choices } = dialogue.getView(sessionId) as DialogueView;
    if (state === 'line') {
      dialogue.advance(sessionId);
      return `${line?.speaker}: ${line?.text}\n`;
    }
    const choice = choices[picks++ % choices.length] as Choice;
    dialogue.selectChoice(sessionId, choice.id);
    return choice.text;
  };
}

/** Starts a new inkjs story, which is its only way to another state that runs at the same time. */
export function readInk(json: string): Reader {
  const story = new Story(json);
  let picks = 0;
  return () => {
    if (story.canContinue) return story.Continue() ?? '';
    const choices = story.currentChoices;
    const index = picks++ % choices.length;
    story.ChooseChoiceIndex(index);
    return choices[index]?.text ?? '';
  };
}

/** Takes some steps, and returns the reader. */
export function skip(read: Reader, steps: number): Reader {
  for (let i = 0; i < steps; i++) read();
  return read;
}
