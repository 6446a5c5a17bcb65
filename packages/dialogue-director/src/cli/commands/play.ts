import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { styleText } from 'node:util';
import { messageOf } from '@directors/kit';
import type { DialogueDirector } from '../../api';
import { createDialogueDirector } from '../../director';
import type { EndReason } from '../../events';
import type { Value } from '../../program';
import { misuse } from '../../project/fault';
import type { Story } from '../../project/story';
import { readTranslations } from '../../project/translations';
import type { Choice, Line } from '../../view';
import { type HostOptions, loadHost, readAssignment, type StandIn } from '../host';
import { tableFile } from '../languages';
import { openStory, type StoryOptions, showErrors } from '../open';
import { seededRandom } from '../random';
import { type Offer, openReader, type Reader } from '../reader';
import { isHeldUp, PLAYER, spoken } from '../steps';
import { StoryMap } from '../story-map';
import { EXIT, plain, remark, say } from '../terminal';

interface PlayOptions extends StoryOptions, HostOptions {
  readonly start?: readonly string[];
  readonly set?: readonly string[];
  readonly language?: string;
  readonly seed?: string;
}

const EMPTY: Readonly<Record<string, Value>> = { boolean: false, number: 0 };
const POLL_MILLISECONDS = 10;

function aside(text: string): void {
  say(styleText('dim', plain(text)));
}

function showLine({ speaker, text }: Line): void {
  say(speaker === undefined ? plain(text) : `${styleText('bold', plain(`${speaker}:`))} ${plain(text)}`);
}

function offerOf(choice: Choice): Offer {
  return {
    label: plain(spoken(choice) + (choice.check ? ` [check: ${choice.check.id}]` : '')),
    available: choice.available,
  };
}

/** Answers with nothing, and says so once for each call. A check is the toss of a coin. */
function standIn(random: () => number): StandIn {
  const told = new Set<string>();
  return {
    answer(call, _, type): Value {
      const value = EMPTY[type] ?? (type === 'string' ? call : false);
      if (!told.has(call)) aside(`(${call} is taken to be ${JSON.stringify(value)}. --answer changes that.)`);
      told.add(call);
      return value;
    },
    roll: () => random() < 0.5,
  };
}

async function setUp(story: Story, options: PlayOptions): Promise<DialogueDirector> {
  const { program, baseLanguage } = story;
  const { language = baseLanguage, seed, set = [] } = options;
  const random = seed === undefined ? Math.random : await seededRandom(seed);
  const ports = (await loadHost(options))(program, standIn(random));
  const dialogue = createDialogueDirector({ ...ports, program, random, baseLocale: baseLanguage, onError: () => {} });
  if (language !== baseLanguage) {
    const file = tableFile(story, language);
    if (!existsSync(file)) throw misuse(`There is no ${file}. "strings --language ${language}" makes it.`);
    dialogue.setStrings(language, (await readTranslations(story, new Map([[language, file]]))).locales[language]);
    dialogue.setLocale(PLAYER, language);
  }
  for (const [name, value] of set.map(readAssignment)) {
    try {
      dialogue.setVariable(name.replace(/^\$?/, '$$'), value);
    } catch (error) {
      throw misuse(`--set: ${messageOf(error)}`);
    }
  }
  dialogue.on('lineShown', ({ line }) => showLine(line));
  dialogue.on('commandStarted', ({ text }) => aside(`<<${text}>>`));
  dialogue.on('checkResolved', ({ check, success }) => aside(`(The check ${check} ${success ? 'passes' : 'fails'}.)`));
  dialogue.on('failed', ({ message }) => remark(`${styleText('red', 'The conversation failed.')} ${plain(message)}`));
  return dialogue;
}

/** Takes a conversation one step on, and says whether the reader is still there. */
async function step(dialogue: DialogueDirector, sessionId: string, reader: Reader): Promise<boolean> {
  const view = dialogue.getView(sessionId);
  if (view?.state === 'choices') {
    const choice = view.choices[(await reader.choose('Choose', view.choices.map(offerOf))) ?? -1];
    if (choice && !dialogue.selectChoice(sessionId, choice.id).ok) dialogue.refresh();
    return choice !== undefined;
  }
  if (!(await reader.keepUp())) return false;
  if (view?.state === 'line') dialogue.advance(sessionId);
  else if (isHeldUp(dialogue, sessionId)) await setTimeout(POLL_MILLISECONDS);
  return true;
}

async function converse(dialogue: DialogueDirector, node: string, reader: Reader): Promise<EndReason> {
  let ending: EndReason | undefined;
  const stop = dialogue.on('ended', ({ reason }) => {
    ending = reason;
  });
  const sessionId = dialogue.start({ node, player: PLAYER }).sessionId as string;
  while (!ending) if (!(await step(dialogue, sessionId, reader))) dialogue.end(sessionId);
  stop();
  return ending;
}

/** The nodes to play: those that are named, or else the first entry and then, at a terminal, any that is picked. */
async function* itinerary(map: StoryMap, names: readonly string[] | undefined, reader: Reader): AsyncIterable<string> {
  const { nodes, opening } = map.entries(names);
  const entries = nodes.map(({ name }) => name);
  if (!entries[0]) throw misuse('No node of this story has anything to play.');
  if (names || !reader.interactive || !entries[1]) return yield* names ?? entries.slice(0, 1);
  if (opening) yield opening.name;
  const offers = [...entries, 'Quit'].map((label) => ({ label, available: true }));
  for (;;) {
    const node = entries[(await reader.choose('Start a conversation', offers)) ?? -1];
    if (!node) return;
    yield node;
  }
}

/** Plays a story in the terminal. */
export async function run(paths: readonly string[], options: PlayOptions): Promise<number> {
  const story = await openStory(paths, options);
  showErrors(story);
  if (story.program.error) return EXIT.faults;
  const dialogue = await setUp(story, options);
  const reader = await openReader();
  try {
    for await (const node of itinerary(new StoryMap(story.program), options.start, reader)) {
      const ending = await converse(dialogue, node, reader);
      if (ending === 'failed') return EXIT.faults;
      aside(ending === 'completed' ? '(The end.)' : '(Stopped before the end.)');
      if (ending !== 'completed') break;
    }
    return EXIT.fine;
  } finally {
    reader.close();
    dialogue.dispose();
  }
}
