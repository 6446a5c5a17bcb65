import type { DialogueOptions } from '../api';

/**
 * Runs in the page while the dev server does. `hot.data` outlives each version of the module, so it holds the directors
 * and the newest story. With no director to update, the edit goes on to the importers as any other would.
 */
const HOT_RELOAD = `
const shared = import.meta.hot?.data ?? {};
shared.directors ??= new Map();
shared.newest = story;

function update(shown, dialogue) {
  const { program, locales } = shared.newest;
  shared.directors.set(dialogue, shared.newest);
  try {
    const { report } = dialogue.replaceProgram(program);
    for (const locale of Object.keys({ ...shown.locales, ...locales })) dialogue.setStrings(locale, locales[locale]);
    for (const { node } of report.lostConversations) console.warn('An edit ended the conversation in ' + node + '.');
  } catch (error) {
    if (error.code !== 'disposed') throw error;
    shared.directors.delete(dialogue);
  }
}

export function hotReload(dialogue) {
  if (!import.meta.hot) return dialogue;
  shared.directors.set(dialogue, story);
  if (shared.newest !== story) update(story, dialogue);
  return dialogue;
}

if (import.meta.hot) {
  import.meta.hot.accept((next) => {
    if (!next) return;
    if (shared.directors.size === 0) import.meta.hot.invalidate();
    shared.directors.forEach(update);
  });
}`;

const NO_RELOAD = 'export const hotReload = (dialogue) => dialogue;';

/** An engine reads a large JSON string much faster than the same value as code. */
function literal(value: unknown): string {
  return `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
}

/** The code of the module that importing a story gives. `client.d.ts` declares what it exports. */
export function storyModule(story: Pick<DialogueOptions, 'program' | 'baseLocale' | 'locales'>, hot: boolean): string {
  return [
    `const program = ${literal(story.program)};`,
    'export default program;',
    `export const story = { program, baseLocale: ${JSON.stringify(story.baseLocale)}, locales: ${literal(story.locales)} };`,
    hot ? HOT_RELOAD : NO_RELOAD,
  ].join('\n');
}
