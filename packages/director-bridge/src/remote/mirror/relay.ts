import type { EventHub, Unsubscribe } from '@directors/kit';
import type { AcceptedAction, Prediction, PresentationChange, Screen } from '@directors/ui-director';
import type { SentRefusal } from '../bulletin';
import { isDismissible, SEQUENCE_OWNER } from '../dismissal';
import type { Order } from '../orders';
import type { MirrorEvents, SendResult } from './contract';
import type { Reflection } from './reflection';
import type { Replica } from './replica';

type ActionOrder = Extract<Order, { type: 'action' }>;

/** What a relay needs of its mirror. */
export interface RelayPort {
  readonly screen: Screen;
  readonly hub: EventHub<MirrorEvents>;
  readonly reflection: Reflection;
  readonly predicts: boolean;
  readonly predictionTimeout: number;
  send(order: Order): SendResult;
}

/** Names a presentation as the host knows it. */
function seen({ source }: Replica): { presentationId: string; revision: number } {
  return { presentationId: source.id, revision: source.revision };
}

/** Sends what the player does to the host's presentations, shows the likely result, and undoes it if that was wrong. */
export class Relay {
  private readonly guessed = new Set<Replica>();

  constructor(private readonly port: RelayPort) {}

  listen(): Unsubscribe[] {
    const { screen, reflection } = this.port;
    return [
      screen.on('actionAccepted', (action) => this.forward(action)),
      screen.on('presentationChanged', (change) => this.notice(change)),
      screen.on('cancelRequested', ({ presentationId }) => {
        const replica = reflection.local.get(presentationId);
        if (replica) this.ask(replica, { type: 'cancel', ...seen(replica) });
      }),
    ];
  }

  /** A page of a sequence that has no buttons is turned by Confirm, which is no action. */
  watchPages(replica: Replica): void {
    if (replica.source.owner !== SEQUENCE_OWNER) return;
    this.port.screen.intercept(replica.localId, (command) => {
      if (command !== 'confirm' || replica.source.view.entries?.length) return false;
      this.ask(replica, { type: 'turn-page', ...seen(replica) });
      return true;
    });
  }

  refused({ reason, message, presentationId, revision }: SentRefusal): void {
    const replica = presentationId === undefined ? undefined : this.port.reflection.replicas.get(presentationId);
    if (replica?.guess && replica.source.revision === revision) this.rollBack(replica, reason);
    else this.warn(reason, replica, message);
  }

  update(dtSeconds: number): void {
    if (this.guessed.size === 0) return;
    for (const replica of this.guessed) {
      const { guess } = replica;
      if (guess) guess.seconds += dtSeconds;
      if (!guess || guess.seconds >= this.port.predictionTimeout) this.rollBack(replica, 'timed-out');
    }
  }

  /** For the end of an epoch, after which no answer can come. */
  rollBackAll(): void {
    for (const replica of this.guessed) this.rollBack(replica, 'not-connected');
  }

  private forward({ presentationId, revision, entryId, actionId, value, target }: AcceptedAction): void {
    const { local } = this.port.reflection;
    const replica = local.get(presentationId);
    if (!replica) return;
    // An action that is accepted inside a listener waits in a queue, while the view may change.
    if (revision !== replica.localRevision) {
      this.warn('stale-revision', replica);
      return;
    }
    const order: ActionOrder = { type: 'action', ...seen(replica), entryId, actionId, value };
    if (target?.world) order.target = { world: true };
    else if (target) {
      const destination = local.get(target.presentationId);
      // A drop onto one of the client's own presentations is the client's own business.
      if (!destination) return;
      order.target = { ...seen(destination), entryId: target.entryId };
    }
    const { entries, tabs } = replica.source.view;
    const entry = entries?.find(({ id }) => id === entryId) ?? tabs?.find(({ id }) => id === entryId);
    const predicted = this.port.predicts && !target && entry?.actionId === actionId ? entry.predict : undefined;
    if (predicted) this.guess(replica, predicted, entryId);
    this.ask(replica, order);
  }

  /** Hears of every change on the screen, and answers those to a copy that were not the mirror's own. */
  private notice({ presentationId, change, cause }: PresentationChange): void {
    const { screen, reflection } = this.port;
    const replica = reflection.local.get(presentationId);
    if (screen.disposed || !replica?.localRevision || replica.copy?.revision === replica.localRevision) return;
    if (replica.copy) {
      if (change === 'shown' || change === 'removed') reflection.yieldId(replica);
      else reflection.markDamaged(replica);
      return;
    }
    replica.localRevision = 0;
    const surface = screen.director.getSurface(replica.source.type);
    if (cause === 'cancelled' || (surface && isDismissible(surface))) {
      this.guess(replica, 'close-view');
      this.ask(replica, { type: cause === 'cancelled' ? 'cancel' : 'dismiss', ...seen(replica) });
    } else reflection.markDamaged(replica);
  }

  private ask(replica: Replica, order: Order): void {
    const sent = this.port.send(order);
    if (sent.ok) return;
    if (replica.guess) this.rollBack(replica, sent.reason);
    else this.warn(sent.reason, replica);
  }

  private guess(replica: Replica, kind: Prediction, entryId?: string): void {
    const { hub, screen, reflection } = this.port;
    replica.guess = { kind, entryId, seconds: 0 };
    this.guessed.add(replica);
    if (replica.copy) screen.batch(() => reflection.redraw(replica));
    hub.touch();
  }

  private rollBack(replica: Replica, reason: string): void {
    const { hub, screen, reflection } = this.port;
    const { guess } = replica;
    this.guessed.delete(replica);
    if (!guess) return;
    replica.guess = undefined;
    screen.batch(() => {
      reflection.redraw(replica);
      const { localId: presentationId } = replica;
      if (screen.activeId === presentationId) screen.setFocus({ presentationId, entryId: guess.entryId });
    });
    hub.commit('warning', { reason, presentationId: replica.localId, rolledBack: true });
  }

  private warn(reason: string, replica?: Replica, message?: string): void {
    const about = replica && { presentationId: replica.localId };
    this.port.hub.emit('warning', { reason, ...(message && { message }), ...about, rolledBack: false });
  }
}
