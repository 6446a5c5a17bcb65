import type { Conversation, Reached } from './conversation';
import { render, type Wording } from './markup/render';
import { parseTemplate } from './markup/template';
import { lineIdOf, type Step, tagValue } from './script';
import { ledgerOf, type Stage } from './stage';
import { NONE } from './value';
import type { Choice, DialogueView, HistoryEntry, Line } from './view';

/** The language that a player reads. */
export function localeOf(stage: Stage, player: string): string {
  return stage.locales.get(player) ?? stage.baseLocale;
}

/**
 * A step's text from the table of `zh-Hant-TW`, else of `zh-Hant`, else of `zh`. Text that asks for a value which the
 * line lacks is passed over.
 */
function translate(stage: Stage, { step, values }: Reached, locale: string): Wording | undefined {
  for (let tag = locale; tag; tag = tag.replace(/-?[^-]*$/, '')) {
    const text = stage.tables.get(tag)?.[lineIdOf(step)];
    if (!text || typeof text !== 'string') continue;
    const slots = [...text.matchAll(/\\.|\{(\d+)\}/g)];
    if (!slots.some((slot) => Number(slot[1]) >= values.length)) return render(parseTemplate(text), values, locale);
  }
  return undefined;
}

/** A step's wording. For one that never changes this is the line or choice that was last built from it. */
function wordingOf(stage: Stage, reached: Reached, locale: string): Wording & Partial<Line & Choice> {
  const { step, values } = reached;
  const known = (stage.tables.size > 0 && translate(stage, reached, locale)) || step.wording;
  if (known) return known;
  const template = step.template ?? parseTemplate(step.text);
  const wording = render(template, values, stage.baseLocale);
  if (step.args.length || step.text.includes('[')) step.template = template;
  else step.wording = wording;
  return wording;
}

/** Freezes a line or a choice, and keeps it for the next showing if its wording never changes. */
function seal<Shown extends Wording>(step: Step, wording: Wording, shown: Shown): Shown {
  if (step.wording === wording) step.wording = shown;
  return Object.freeze(shown);
}

function lineOf(stage: Stage, reached: Reached, locale: string): Line {
  const { step, seen = false } = reached;
  const wording = wordingOf(stage, reached, locale);
  if (wording.seen === seen) return wording as Line;
  const { speaker, text, markup } = wording;
  return seal(step, wording, { id: lineIdOf(step), speaker, text, markup, tags: step.tags, seen });
}

/** An option as a player sees it. */
export function choiceOf(stage: Stage, reached: Reached, locale: string): Choice {
  const { step, seen: chosen = false, reason, chance } = reached;
  const wording = wordingOf(stage, reached, locale);
  if (wording.chosen === chosen && wording.reason === reason && wording.check?.chance === chance)
    return wording as Choice;
  const { speaker, text, markup } = wording;
  const check = chance === undefined ? undefined : Object.freeze({ id: tagValue(step, 'check:') ?? '', chance });
  const { id, tags } = step;
  return seal(step, wording, { id, speaker, text, markup, tags, available: !reason, reason, check, chosen });
}

function buildView({ stage, line, choices, command }: Conversation, locale: string, version: number): DialogueView {
  return Object.freeze({
    version,
    state: command ? 'waiting' : choices.length ? 'choices' : 'line',
    line: line && lineOf(stage, line, locale),
    choices: choices.length ? Object.freeze(choices.map((choice) => choiceOf(stage, choice, locale))) : NONE,
  });
}

/** A conversation's view in one player's language. */
export function viewFor(conversation: Conversation, player: string): DialogueView | undefined {
  const { stage, view, context } = conversation;
  const locale = localeOf(stage, player);
  if (!view || locale === localeOf(stage, context.player)) return view;
  conversation.translations ??= new Map();
  const translated = conversation.translations.get(locale) ?? buildView(conversation, locale, view.version);
  conversation.translations.set(locale, translated);
  return translated;
}

/** Builds the view anew, under a new version, and tells nobody. */
export function redraw(conversation: Conversation): void {
  const { stage, context, headless, ended } = conversation;
  if (headless || ended) return;
  conversation.view = buildView(conversation, localeOf(stage, context.player), ++stage.versions);
  conversation.translations = undefined;
}

/** Tells the listeners of the view as it is. */
export function announceView(conversation: Conversation): void {
  const { view, audience, ended, stage } = conversation;
  stage.hub.invalidate();
  if (view && !ended) conversation.emit('viewChanged', { audience, view });
}

/** Builds the view anew, and tells the listeners. */
export function publish(conversation: Conversation): void {
  redraw(conversation);
  announceView(conversation);
}

/** Adds a line or a choice to the history of one who saw it. */
function remember(
  { stage, context }: Conversation,
  history: HistoryEntry[],
  kind: HistoryEntry['kind'],
  shown: Omit<Line, 'seen'>,
): void {
  history.push({ kind, sessionId: context.sessionId, id: shown.id, speaker: shown.speaker, text: shown.text });
  // Trimmed in batches, since moving every entry along costs as much as the rest of a step.
  if (history.length > stage.historyLimit * 2) history.splice(0, history.length - stage.historyLimit);
}

/** Adds a line or a choice to the history of the owner, who saw it as `shown`, and of each of the audience. */
export function record(
  conversation: Conversation,
  kind: HistoryEntry['kind'],
  reached: Reached,
  shown: Omit<Line, 'seen'>,
): void {
  const { stage, own, audience } = conversation;
  remember(conversation, own.history, kind, shown);
  for (const player of audience) {
    remember(conversation, ledgerOf(stage, player).history, kind, lineOf(stage, reached, localeOf(stage, player)));
  }
}
