import type { StringTable } from './api';
import { announceView } from './present';
import { argument, leaf, textSchema } from './schema';
import { forEachConversation, republish } from './sessions';
import { localeSchema, type Stage } from './stage';

const tableSchema = leaf<StringTable>(
  '{ [lineId]: text }',
  (table) => typeof table === 'object' && table !== null && !(Symbol.iterator in table),
);

/** Switches a player's language, and shows their conversations in it. */
export function setLocale(stage: Stage, player: string, locale: string | undefined): void {
  if (locale === stage.locales.get(argument(textSchema, player, 'player'))) return;
  if (locale === undefined) stage.locales.delete(player);
  else stage.locales.set(player, argument(localeSchema, locale, 'locale'));
  stage.hub.invalidate();
  forEachConversation(stage, (conversation) => {
    if (conversation.context.player === player) republish(conversation);
    else if (conversation.audience.includes(player)) announceView(conversation);
  });
}

/** Adds, replaces or removes a table. It is not copied, so that many directors can share one. */
export function setStrings(stage: Stage, locale: string, table: StringTable | undefined): void {
  if (table === undefined) stage.tables.delete(locale);
  else stage.tables.set(argument(localeSchema, locale, 'locale'), argument(tableSchema, table, locale));
  forEachConversation(stage, republish);
}
