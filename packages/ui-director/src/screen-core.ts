import { assertDeltaTime, directorError } from '@directors/kit';
import { Actions } from './actions';
import type { ScreenSnapshot } from './api/events';
import type { OcclusionPort } from './api/gauge';
import type { InputBaseline } from './api/input';
import { LAYERS } from './api/surface';
import { Arbiter } from './arbiter';
import { Carrier } from './carrier';
import { EntryMenu } from './entry-menu';
import type { Herald } from './herald';
import { compareStacking } from './item';
import type { ModalLibrary } from './modal-content';
import { ModalPlayer } from './modal-player';
import { Focus } from './navigation/focus';
import { Navigator } from './navigation/navigator';
import { Presentations } from './presentations';
import { Stage } from './stage';
import type { SurfaceRegistry } from './surfaces';
import { TimedQueues } from './timed-queues';
import { Tooltips } from './tooltips';
import { Gauges } from './world/gauges';
import { Viewport } from './world/viewport';

/** What a Director gives each of its screens. */
export interface ScreenSetup {
  readonly herald: Herald;
  readonly surfaces: SurfaceRegistry;
  readonly library: ModalLibrary;
  readonly baseline: InputBaseline;
  readonly lastRevision: number;
  readonly isOccluded: OcclusionPort | undefined;
}

/** The parts of one screen, and the order in which they catch up with each other after a call. */
export class ScreenCore {
  readonly stage = new Stage();
  readonly gauges = new Gauges();
  readonly herald: Herald;
  readonly viewport: Viewport;
  readonly presentations: Presentations;
  readonly arbiter: Arbiter;
  readonly focus: Focus;
  readonly actions: Actions;
  readonly carrier: Carrier;
  readonly navigator: Navigator;
  readonly menu: EntryMenu;
  readonly tooltips: Tooltips;
  readonly queues: TimedQueues;
  readonly modals: ModalPlayer;
  disposed = false;
  updateCount = 0;

  /** Set when something has left the screen, so that what waits may have its turn. */
  private vacancy = false;
  /** Made once, so that `update` has no closure to allocate. */
  private readonly expire = (): void => this.queues.expire();

  constructor(readonly setup: ScreenSetup) {
    const { stage } = this;
    const { herald, surfaces } = setup;
    const presentations = new Presentations(setup.lastRevision, stage, surfaces, herald, {
      raised: (item) => this.focus.offer(item),
      removed: (item) => {
        this.gauges.delete(item.id);
        this.vacancy = true;
      },
    });
    this.herald = herald;
    this.presentations = presentations;
    this.viewport = new Viewport(setup.isOccluded, herald);
    this.arbiter = new Arbiter(setup.baseline, stage, herald);
    this.focus = new Focus(stage, herald);
    this.actions = new Actions(stage, herald);
    this.carrier = new Carrier(this.focus, this.actions, herald);
    this.navigator = new Navigator(stage, presentations, this.focus, this.actions, this.carrier, herald);
    this.menu = new EntryMenu(stage, presentations, surfaces, this.actions, this.carrier);
    this.tooltips = new Tooltips(stage, presentations, surfaces, this.focus, this.carrier);
    this.queues = new TimedQueues(stage, presentations, surfaces, herald);
    this.modals = new ModalPlayer(stage, presentations, this.actions, herald);
  }

  assertLive(): void {
    if (this.disposed)
      throw directorError('disposed', `The screen of "${this.herald.player}" is gone. Add the player again.`);
  }

  /** Makes a call. All that follows from it is worked out, and only then do listeners hear. */
  run<Result>(call: () => Result): Result {
    this.herald.hold();
    try {
      const result = call();
      this.settle();
      return result;
    } finally {
      this.herald.release();
    }
  }

  /** As `run`, for a call that makes no sense after `dispose`. */
  change<Result>(call: () => Result): Result {
    this.assertLive();
    return this.run(call);
  }

  update(dtSeconds: number): void {
    this.assertLive();
    assertDeltaTime(dtSeconds);
    this.updateCount++;
    if (this.queues.countDown(dtSeconds)) this.run(this.expire);
  }

  setPassthrough(held: boolean): void {
    const { stage } = this;
    if (stage.passthrough === held) return;
    stage.passthrough = held;
    stage.stale = true;
    this.herald.touch();
    if (held) return;
    this.presentations.dismissPopups();
    this.tooltips.hide();
  }

  reset(): void {
    if (this.disposed) return;
    this.carrier.cancel();
    this.queues.clear();
    this.presentations.discardAll(this.stage.items.values(), 'reset');
    this.modals.clear();
    this.tooltips.hide();
    this.setPassthrough(false);
    this.arbiter.dropTokens();
    this.settle();
    this.herald.touch();
    this.herald.raise('reset', { player: this.herald.player });
  }

  snapshot(): ScreenSnapshot {
    const { stage, focus, arbiter } = this;
    return {
      player: this.herald.player,
      presentations: [...stage.items.values()].sort(compareStacking).map((item) => item.publish()),
      hiddenLayers: LAYERS.filter((layer) => stage.hiddenLayers.has(layer)),
      activeId: focus.active?.id ?? null,
      modalId: stage.modal?.id ?? null,
      focus: focus.ref,
      input: arbiter.input,
      inputCauses: arbiter.causes,
      passthrough: stage.passthrough,
      drag: this.carrier.drag,
      safeZone: this.viewport.safeZone,
      waiting: [
        ...this.modals.waiting.map(({ id, content }) => ({ presentationId: id, type: content.type })),
        ...this.queues.waiting.map(({ id, type }) => ({ presentationId: id, type })),
      ],
    };
  }

  private settle(): void {
    const { stage, focus } = this;
    let restacked = false;
    do {
      if (this.vacancy) this.fillVacancies();
      if (stage.stale) {
        stage.restack();
        focus.elect();
        restacked = true;
      }
      this.presentations.dismissOrphans();
      this.menu.settle();
      if (stage.stale) continue;
      focus.settle();
      this.carrier.settle();
      this.tooltips.settle();
    } while (stage.stale || this.vacancy);
    if (restacked) this.arbiter.settle();
  }

  private fillVacancies(): void {
    this.vacancy = false;
    this.modals.advance();
    this.queues.advance();
  }
}
