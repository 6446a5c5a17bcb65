import { deepFreeze, directorError, finishLoad, refuse, watchable, writeSave } from '@directors/kit';
import type { DialogueDirector, DialogueOptions } from './api';
import { hasContent } from './flow/saliency';
import { setLocale, setStrings } from './locales';
import { viewFor } from './present';
import { listReferences } from './references';
import { SAVE_FORMAT } from './save/format';
import { isRunning, prepareLoad, replaceScript } from './save/load';
import { saveState } from './save/write';
import { argument } from './schema';
import { scriptOf } from './script';
import * as sessions from './sessions';
import { buildSnapshot, describe } from './snapshot';
import { createStage, historyOf, type Stage, saliencySchema } from './stage';
import { getVariable, outsider, setVariable } from './variables';

function canSave({ conversations }: Stage): boolean {
  return [...conversations.values()].every(
    ({ busy, command, remaining, onLoad }) => !busy && (!command || (remaining ?? onLoad) !== undefined),
  );
}

/** Creates one story state on a compiled program. It throws `invalid-program` for one that did not compile. */
export function createDialogueDirector(options: DialogueOptions): DialogueDirector {
  const stage = createStage(options);
  const { hub, conversations, ports } = stage;
  for (const [locale, table] of Object.entries(options.locales ?? {})) setStrings(stage, locale, table);

  /** The stage, for a call that makes no sense after `dispose`. */
  const live = (): Stage => {
    hub.assertLive();
    return stage;
  };

  return {
    ...watchable(hub, () => buildSnapshot(stage)),
    start: (request) => sessions.start(live(), request),
    advance: (sessionId, guard) => sessions.advance(live(), sessionId, guard),
    selectChoice: (sessionId, choiceId, guard) => sessions.selectChoice(live(), sessionId, choiceId, guard),
    end: (sessionId) => sessions.change(stage, sessionId, (conversation) => conversation.finish('cancelled')),
    setAudience: (sessionId, audience) =>
      sessions.change(live(), sessionId, (conversation) => sessions.setAudience(conversation, audience)),
    removePlayer: (player, how) => sessions.removePlayer(stage, player, how?.forget),
    refresh: () => sessions.refresh(live()),
    update: (dtSeconds) => sessions.update(live(), dtSeconds),

    getView: (sessionId, viewer) => {
      const conversation = conversations.get(sessionId);
      return viewer?.player === undefined ? conversation?.view : conversation && viewFor(conversation, viewer.player);
    },
    getConversations: (player) =>
      [...conversations.values()].filter((one) => player === undefined || sessions.involves(one, player)).map(describe),
    getHistory: (player) => historyOf(stage, outsider(stage, player).own).map(deepFreeze),
    getVariable: (name, owner) => getVariable(stage, name, owner),
    hasContent: (node, asker) => hasContent(outsider(stage, asker?.player), node),
    getNode: (name) => stage.script.nodes.get(name)?.info,
    getReferences: () => listReferences(stage),

    setVariable: (name, value, owner) => setVariable(live(), name, value, owner),
    setSaliency: (saliency) => {
      live().saliency = argument(saliencySchema, saliency, 'saliency');
      hub.touch();
    },
    setLocale: (player, locale) => setLocale(live(), player, locale),
    setStrings: (locale, table) => setStrings(live(), locale, table),
    extend: (more) => live().ports.add(more),

    canSave: () => canSave(stage),
    save: () => {
      if (!canSave(stage)) throw directorError('busy', 'A script or a command is running. Ask canSave() first.');
      return writeSave(SAVE_FORMAT, saveState(stage));
    },
    prepareLoad: (data) => prepareLoad(live(), data),
    load: (data) => finishLoad(prepareLoad(live(), data)),
    replaceProgram: (program) =>
      isRunning(live())
        ? refuse('busy')
        : { ok: true, report: hub.batch(() => replaceScript(stage, scriptOf(program))) },

    dispose: () => {
      const endAll = (): void => sessions.forEachConversation(stage, (one) => one.finish('cancelled'));
      // Listeners hear the ends, so that a UI gives back the input. They may start more, which end unheard.
      endAll();
      hub.dispose();
      endAll();
      ports.clear();
    },
  };
}
