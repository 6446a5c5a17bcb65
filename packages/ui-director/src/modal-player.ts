import { OK, refuse } from '@directors/kit';
import type { Actions } from './actions';
import type { AcceptedAction, ActionResult, Command } from './api/action';
import type { ScreenEvents } from './api/events';
import type { ModalResult } from './api/presentation';
import type { Surface } from './api/surface';
import type { View } from './api/view';
import type { Herald } from './herald';
import type { Item } from './item';
import { LIMITS } from './limits';
import type { ModalContent } from './modal-content';
import type { Presentations } from './presentations';
import type { Stage } from './stage';

type Outcome = ScreenEvents['modalClosed']['outcome'];

/** One showing of a sequence. */
interface Playing {
  readonly id: string;
  readonly content: ModalContent;
  readonly surface: Surface;
  page: number;
  outcome: Outcome;
}

/** Plays one player's modal sequences, one after another. */
export class ModalPlayer {
  readonly waiting: Playing[] = [];

  private open: { readonly playing: Playing; readonly item: Item } | undefined;
  private readonly shown = new Set<ModalContent>();
  private serial = 0;

  constructor(
    private readonly stage: Stage,
    private readonly presentations: Presentations,
    private readonly actions: Actions,
    private readonly herald: Herald,
  ) {}

  play(content: ModalContent, surface: Surface): ModalResult {
    if (content.once && (this.shown.has(content) || this.waiting.some((playing) => playing.content === content))) {
      return refuse('already-shown');
    }
    if (this.waiting.length >= LIMITS.waiting) return refuse('queue-full');
    const id = `directors:modal:${++this.serial}`;
    this.waiting.push({ id, content, surface, page: 0, outcome: 'dismissed' });
    this.herald.touch();
    this.advance();
    return { ok: true, presentationId: id };
  }

  /** Reports a sequence that has left the screen, however that came about, and opens the next. */
  advance(): void {
    if (this.open?.item.removed) {
      this.report(this.open.playing);
      this.open = undefined;
    }
    const [playing] = this.waiting;
    if (this.open || !playing) return;
    const { id, content, surface } = playing;
    const answer = (action: AcceptedAction): ActionResult => {
      this.herald.raise('actionAccepted', action);
      this.turnPage(playing, action.actionId === 'cancel' ? 'cancelled' : 'confirmed');
      return OK;
    };
    const view = content.views[0] as View;
    if (!this.presentations.present({ id, type: content.type, surface, view, owner: 'directors:modal', answer }).ok)
      return;
    const item = this.stage.items.get(id) as Item;
    item.interceptors = [(command) => this.hear(playing, item, command)];
    this.open = { playing, item };
    this.waiting.shift();
    if (content.once && content.id !== null) this.shown.add(content);
  }

  /** Takes a sequence out of the queue before its turn, and says whether it was there. */
  withdraw(id: string): boolean {
    const index = this.waiting.findIndex((playing) => playing.id === id);
    if (index >= 0) this.report(this.waiting.splice(index, 1)[0] as Playing);
    return index >= 0;
  }

  clear(): void {
    for (const playing of this.waiting.splice(0)) this.report(playing);
  }

  private hear(playing: Playing, item: Item, command: Command): boolean {
    if (command === 'confirm' && item.entries.length === 0) {
      this.turnPage(playing, 'confirmed');
      return true;
    }
    if (command !== 'cancel') return false;
    const button = item.entry('cancel');
    if (button) this.actions.choose(item, button);
    else if (item.surface.cancelCloses) this.presentations.discard(item, 'cancelled');
    return true;
  }

  private turnPage(playing: Playing, outcome: Outcome): void {
    const item = this.stage.items.get(playing.id) as Item;
    const view = playing.content.views[++playing.page];
    item.focusIndex = -1;
    if (view && this.presentations.replaceView(item, view).ok) return;
    playing.outcome = outcome;
    this.presentations.discard(item, 'closed');
  }

  private report({ id, content, outcome }: Playing): void {
    this.herald.touch();
    this.herald.raise('modalClosed', { player: this.herald.player, presentationId: id, modalId: content.id, outcome });
  }
}
