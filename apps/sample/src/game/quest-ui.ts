import { definePlugin } from '@directors/director-bridge';
import { present } from '@directors/director-bridge/present';
import type { Entry, UIDirector, View } from '@directors/ui-director';
import { say } from './english';
import { CLUES, endingOf, nextTask, type QuestLog, type Step, TASKS } from './quests';

function trackerView(done: readonly Step[]): View | undefined {
  const task = nextTask(done);
  return (
    task && {
      title: say(done.includes('lit') ? 'quest.report' : 'quest.light'),
      text: say(`step.${task.step}`),
      entries: [{ id: 'journal', label: say('journal'), actionId: 'open', data: { glyph: 'journal' } }],
    }
  );
}

function journalView(done: readonly Step[]): View {
  const tasks = TASKS.filter((task) => done.includes(task.step) || task === nextTask(done)).map(
    ({ step }): Entry => ({
      id: step,
      label: say(`step.${step}`),
      icon: done.includes(step) ? 'done' : 'task',
      data: { section: say('quest.light') },
    }),
  );
  const clues = CLUES.map(
    (clue): Entry => ({
      id: clue,
      label: say(done.includes(clue) ? `step.${clue}` : `ask.${clue}`),
      icon: 'clue',
      enabled: done.includes(clue),
      data: { section: say('quest.report') },
    }),
  );
  return { title: say('journal'), entries: [...tasks, ...clues], initialFocus: nextTask(done)?.step };
}

function endingView(done: readonly Step[]): View | undefined {
  const ending = endingOf(done);
  return (
    ending && {
      title: say(`ending.${ending}`),
      text: say(`ending.${ending}.text`),
      entries: [{ id: 'quit', label: say('menu.quit'), actionId: 'quit' }],
      data: { subtitle: say('ending.note') },
    }
  );
}

/** The adapter of the game's own Director: the task in hand, the notebook, a toast for each clue, and the ending. */
export const questUI = definePlugin<{ ui: UIDirector; quests: QuestLog }>({
  name: 'quest-ui',
  requires: ['ui', 'quests'],
  scope: 'player',
  connect({ quests, screen }, { defer }) {
    const showing = (id: string, view: (done: readonly Step[]) => View | undefined) =>
      ({ id, type: id, sources: [quests], view: () => view(quests.getSnapshot().done) }) as const;
    const journal = defer(present(screen, { ...showing('journal', journalView), open: false }));
    defer(present(screen, { ...showing('tracker', trackerView), actions: { open: journal.open } }));
    defer(present(screen, showing('ending', endingView)));
    return quests.on('changed', ({ value }) => {
      const clue = CLUES.find((step) => step === value.done.at(-1));
      if (clue) screen.toast({ title: say('noted'), text: say(`step.${clue}`), data: { icon: 'clue' } });
    });
  },
});
