import type { DialogueDirector, DialogueView, HistoryEntry, Line } from '@directors/dialogue-director';
import type { Text } from '@directors/kit';
import type { Screen, View } from '@directors/ui-director';
import type { Link } from '../plugin/lifetime';
import type { Presenter } from '../present/contract';
import { present } from '../present/present';
import { Attendance, type Attended } from './attendance';
import type { DialogueUIOptions } from './options';
import { secondsOnScreen, taggedPace } from './pacing';
import { DIALOGUE_ID, type DialogueSurface } from './surfaces';
import { conversationView } from './view';
import { Voice } from './voice';

const DEFAULT_HISTORY = 20;

/** The step of a conversation that is on screen. */
interface Shown extends Attended {
  readonly view: DialogueView;
}

/** A line that waits to be advanced. */
interface Spoken {
  readonly line: Line;
  readonly version: number;
  readonly pace: number | true | undefined;
  seconds: number;
}

/** Shows one player their conversation, and turns what they do into its steps. */
export class DialogueBox {
  private readonly attendance: Attendance;
  private readonly voice: Voice;
  private readonly presenter: Presenter;
  private shown: Shown | undefined;
  private spoken: Spoken | undefined;
  /** The version with which the latest line came. It stays while that line stands over its choices. */
  private lineId: number | undefined;

  constructor(
    private readonly dialogue: DialogueDirector,
    private readonly screen: Screen,
    private readonly options: DialogueUIOptions,
    private readonly nameCheck: (id: string) => Text | undefined,
    private readonly link: Link,
  ) {
    this.attendance = new Attendance(dialogue, screen.player);
    this.voice = new Voice(
      screen.player,
      link.guard((cue) => options.onVoice?.(cue)),
    );
    link.defer(() => this.voice.stop());
    this.presenter = link.defer(
      present(screen, {
        id: DIALOGUE_ID,
        type: () => this.surface(),
        view: () => this.view(),
        actions: { advance: () => this.advance(), choose: ({ entryId }) => this.choose(entryId) },
        onCancel: options.cancelLeaves ? () => this.leave() : undefined,
        onRemoved: (cause) => this.lose(cause),
        onError: link.report,
      }),
    );
    this.listen();
    link.onUpdate((dtSeconds) => this.update(dtSeconds));
    this.followLine();
  }

  private listen(): void {
    const { defer, guard } = this.link;
    const { dialogue, attendance } = this;
    const refresh = guard(() => {
      this.presenter.refresh();
      this.followLine();
    });
    const recount = (): void => {
      attendance.recount();
      refresh();
    };
    defer(dialogue.on('viewChanged', (event) => attendance.notice(event) && refresh()));
    defer(dialogue.on('ended', ({ sessionId }) => attendance.leave(sessionId) && refresh()));
    defer(dialogue.on('loaded', recount));
    defer(dialogue.on('programReplaced', recount));
  }

  private surface(): DialogueSurface {
    if (!this.shown?.owns) return 'dialogue-audience';
    return this.shown.view.state === 'waiting' ? 'dialogue-waiting' : 'dialogue';
  }

  private view(): View | undefined {
    const { current } = this.attendance;
    const view = current && this.dialogue.getView(current.sessionId, { player: this.screen.player });
    const unchanged = view && view === this.shown?.view && this.screen.get(DIALOGUE_ID);
    if (unchanged) return unchanged.view;
    this.shown = view && { ...current, view };
    if (!view) return undefined;
    if (view.state === 'line') this.lineId = view.version;
    return conversationView(view, {
      owns: current.owns,
      lineId: this.lineId,
      portrait: view.line && this.portraitOf(view.line),
      history: this.historyBefore(current.sessionId, view.line),
      nameCheck: this.nameCheck,
    });
  }

  private portraitOf(line: Line): string | undefined {
    const { portraits = {} } = this.options;
    const { speaker = '' } = line;
    if (typeof portraits !== 'function') return Object.hasOwn(portraits, speaker) ? portraits[speaker] : undefined;
    try {
      return portraits(line, this.screen.player) ?? undefined;
    } catch (error) {
      // The line matters more than its picture.
      this.link.report(error);
      return undefined;
    }
  }

  private historyBefore(sessionId: string, line: Line | undefined): HistoryEntry[] {
    const { history: most = DEFAULT_HISTORY } = this.options;
    if (most === 0) return [];
    const history = this.dialogue.getHistory(this.screen.player).filter((entry) => entry.sessionId === sessionId);
    if (line && history.at(-1)?.id === line.id) history.pop();
    return history.slice(-most);
  }

  /** Starts the voice and the clock of a line that has come, and stops those of one that has gone. */
  private followLine(): void {
    const view = this.shown?.view;
    const line = view?.state === 'line' ? view.line : undefined;
    if (!view || !line) {
      this.spoken = undefined;
      this.voice.stop();
    } else if (view.version !== this.spoken?.version) {
      this.spoken = { line, version: view.version, pace: taggedPace(line), seconds: 0 };
      if (this.options.onVoice) this.voice.play(line, this.screen.get(DIALOGUE_ID)?.revision ?? 0);
    }
  }

  private update(dtSeconds: number): void {
    const { spoken, screen } = this;
    // A line that is behind a pause menu is not being read.
    if (!spoken || !this.shown?.owns || !screen.isInteractive(DIALOGUE_ID)) return;
    spoken.seconds += dtSeconds;
    if (spoken.seconds >= secondsOnScreen(spoken, screen.player, this.options)) this.advance();
  }

  private advance(): void {
    const { shown } = this;
    if (shown) this.dialogue.advance(shown.sessionId, { version: shown.view.version, player: this.screen.player });
  }

  private choose(choiceId: string): void {
    const { shown, dialogue } = this;
    if (!shown) return;
    const guard = { version: shown.view.version, player: this.screen.player };
    // A condition has changed and nobody said so. The player must not be left with a choice that does nothing.
    const result = dialogue.selectChoice(shown.sessionId, choiceId, guard);
    if (!result.ok && result.reason === 'choice-unavailable') dialogue.refresh();
  }

  private leave(): void {
    if (this.shown?.owns) this.dialogue.end(this.shown.sessionId);
  }

  /** A reset, or a surface that Cancel closes, ends the conversation. After any other removal the view comes back. */
  private lose(cause: string): void {
    const { shown } = this;
    // The event may come late, when a save has been loaded over what was removed.
    const unchanged = shown && this.dialogue.getView(shown.sessionId)?.version === shown.view.version;
    if (unchanged && (cause === 'reset' || cause === 'cancelled')) this.leave();
  }
}
