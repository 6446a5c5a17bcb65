import type { Camera } from '@directors/interaction-director';
import { EventHub, refuse, type Unsubscribe } from '@directors/kit';
import type { Screen } from '@directors/ui-director';
import type { Bulletin } from '../bulletin';
import type { Order } from '../orders';
import { unpackPose } from '../pose';
import type { CloseReason, Transport } from '../transport';
import type { MirrorEvents, MirrorOptions, MirrorSnapshot, MirrorStatus, RemoteHand, SendResult } from './contract';
import { Crowd } from './crowd';
import { type HandPort, Stance } from './hand';
import { Nameplates } from './nameplates';
import { News } from './news';
import { Reflection } from './reflection';
import { Relay, type RelayPort } from './relay';
import { Uplink } from './uplink';

const DEFAULT_PREDICTION_TIMEOUT = 0.75;
/** The least time between two poses. One also goes ahead of each action or press. */
const STANCE_SECONDS = 1 / 20;

/** The snapshot of a host that has nothing to show. */
const NOTHING: Bulletin = { revision: 0, full: true, focus: null };

/** The parts of a mirror, and the order in which they hear a bulletin. */
export class MirrorCore implements RelayPort, HandPort {
  readonly screen: Screen;
  readonly hub: EventHub<MirrorEvents>;
  readonly reflection: Reflection;
  readonly crowd: Crowd;
  readonly news: News;
  readonly stance = new Stance();
  readonly predictionTimeout: number;
  status: MirrorStatus = 'unbound';
  player: string | null = null;

  private readonly relay = new Relay(this);
  private readonly nameplates: Nameplates | undefined;
  private readonly listening: Unsubscribe[];
  private uplink: Uplink | undefined;
  private reason: CloseReason | null = null;
  private stanceSeconds = 0;

  constructor(private readonly options: MirrorOptions) {
    const { screen, nameplates } = options;
    const hub = new EventHub<MirrorEvents>(options.onError);
    this.screen = screen;
    this.hub = hub;
    this.predictionTimeout = options.predictionTimeout ?? DEFAULT_PREDICTION_TIMEOUT;
    this.crowd = new Crowd(hub);
    this.news = new News(hub);
    this.reflection = new Reflection(screen, this.report, (replica) => this.relay.watchPages(replica));
    this.nameplates = nameplates && new Nameplates(screen, nameplates);
    this.listening = [
      ...this.relay.listen(),
      screen.director.on('playerRemoved', () => screen.disposed && this.unbind('left')),
    ];
  }

  get predicts(): boolean {
    return this.options.predict ?? !this.uplink?.transport.local;
  }

  get focus(): RemoteHand['focus'] {
    return this.news.focus;
  }

  bind(transport: Transport): void {
    const uplink = new Uplink(transport, {
      bulletin: (bulletin) => this.hub.batch(() => this.read(bulletin)),
      closed: (reason) => this.hub.batch(() => this.hangUp('disconnected', reason)),
      report: this.report,
    });
    const earlier = this.uplink;
    earlier?.detach();
    if (earlier?.transport !== transport) earlier?.transport.close('lost');
    this.uplink = uplink;
    this.relay.rollBackAll();
    this.setStatus('connecting', this.reason);
    uplink.start();
  }

  unbind(reason: CloseReason): void {
    if (this.status === 'unbound') return;
    const { uplink } = this;
    uplink?.detach();
    this.hub.batch(() => {
      this.read(NOTHING);
      this.reflection.dropSurfaces();
      this.nameplates?.follow(this.crowd.avatars);
      this.hangUp('unbound', reason);
      uplink?.transport.close(reason);
    });
  }

  setCamera(camera: Camera | null): void {
    this.stance.setCamera(camera);
    if (this.options.shareCamera !== false && !this.screen.disposed) this.screen.setCamera(camera);
  }

  send(order: Order): SendResult {
    // The host must judge a press from where the player stood when they made it.
    this.sendStance();
    return this.uplink?.send(order) ?? refuse('not-connected');
  }

  update(dtSeconds: number): void {
    if (this.status === 'unbound') return;
    this.uplink?.update(dtSeconds);
    this.stanceSeconds += dtSeconds;
    if (this.stanceSeconds >= STANCE_SECONDS) this.sendStance();
    this.relay.update(dtSeconds);
    this.reflection.repair();
    this.crowd.update(dtSeconds);
    this.nameplates?.follow(this.crowd.avatars);
  }

  describe(): MirrorSnapshot {
    const { status, reason, player } = this;
    return {
      status,
      reason,
      player,
      epoch: this.uplink?.epoch ?? null,
      presentations: Array.from(this.reflection.replicas.values(), ({ localId, source, guess }) => {
        return { id: localId, hostId: source.id, hostRevision: source.revision, predicted: guess !== undefined };
      }),
      players: this.crowd.profiles,
      shared: Array.from(this.news.shared, ([key, value]) => ({ key, value })),
    };
  }

  dispose(): void {
    this.unbind('left');
    for (const stop of this.listening) stop();
    this.nameplates?.dispose();
    this.hub.dispose();
  }

  private readonly report = (error: unknown): void => this.hub.report(error);

  private read(bulletin: Bulletin): void {
    const { welcome, placed, refusals } = bulletin;
    // The screen's listeners hear once all of it has been read, and then the mirror's do.
    this.screen.batch(() => {
      if (welcome) {
        this.player = welcome.player;
        this.relay.rollBackAll();
        this.stance.rewind();
        this.setStatus('connected', null);
      }
      if (placed) {
        const pose = unpackPose(placed.pose);
        this.stance.place(pose, placed.placement);
        this.hub.emit('placed', pose);
      }
      this.reflection.read(bulletin);
      this.crowd.read(bulletin);
      this.news.read(bulletin);
      for (const refusal of refusals ?? []) this.relay.refused(refusal);
      // A message that the host left unread may have been a stance.
      if (refusals?.some(({ reason }) => reason === 'rate-limited')) this.stance.rewind();
      if (bulletin.full || bulletin.presentations || bulletin.removed) this.hub.invalidate();
    });
  }

  private sendStance(): void {
    if (this.status !== 'connected') return;
    this.stance.setSuppressed(this.isSuppressedLocally());
    const stance = this.stance.take();
    if (!stance) return;
    this.stanceSeconds = 0;
    this.uplink?.send(stance);
  }

  /** The host knows what its own presentations suppress, and would hear of their end a round trip late. */
  private isSuppressedLocally(): boolean {
    const { screen, reflection } = this;
    if (!screen.input.gameplaySuppressed) return false;
    const { mode, suppressedBy } = screen.getSnapshot().inputCauses;
    if (suppressedBy.some((owner) => !reflection.local.has(owner))) return true;
    return screen.input.mode === 'ui-only' && !reflection.local.has(mode.presentationId ?? '');
  }

  private hangUp(status: MirrorStatus, reason: CloseReason): void {
    this.uplink = undefined;
    this.relay.rollBackAll();
    this.setStatus(status, reason);
  }

  private setStatus(status: MirrorStatus, reason: CloseReason | null): void {
    this.status = status;
    this.reason = reason;
    this.hub.commit('statusChanged', { status, reason });
  }
}
