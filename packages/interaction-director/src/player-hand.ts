import { directorError, type Point } from '@directors/kit';
import { Actions } from './acting/actions';
import { AutomaticOptions } from './acting/automatic';
import { targetObstacle } from './acting/validation';
import type { ActiveMode, Camera, PlayerSettings, Pointer, Pose, Slot, TargetingMode } from './api/definitions';
import type { InteractionDirector } from './api/director';
import type { Hand } from './api/hand';
import type { InteractionRequest, InteractionResult } from './api/requests';
import type { Focus, Hold } from './api/state';
import type { RegisteredTarget } from './registered-target';
import { parseId, parseRequest, parseSettings } from './schemas';
import { Targeting } from './targeting/targeting';
import type { World } from './world';

const DEFAULT_OWNER = 'game';

/** A player's handle. It checks what the game passes, and leaves the rules to its parts. */
export class PlayerHand implements Hand {
  readonly targeting: Targeting;
  readonly actions: Actions;
  private readonly automatic: AutomaticOptions;
  private removed = false;

  constructor(
    private readonly world: World,
    readonly director: InteractionDirector,
    readonly player: string,
    settings: PlayerSettings,
  ) {
    this.targeting = new Targeting(world, player);
    this.actions = new Actions(world, player, this.targeting);
    this.automatic = new AutomaticOptions(world, player, this.targeting, this.actions);
    this.targeting.stance.configure(parseSettings(player, settings));
  }

  get mode(): ActiveMode {
    return this.targeting.stance.mode;
  }

  get camera(): Camera | null {
    return this.targeting.stance.lens;
  }

  get focus(): Focus | null {
    return this.targeting.focus;
  }

  get anchor(): Required<Point> | null {
    return this.targeting.anchor;
  }

  get distance(): number | null {
    return this.targeting.focused?.distance ?? null;
  }

  get hold(): Hold | null {
    return this.actions.effort?.hold ?? null;
  }

  get progress(): number {
    return this.actions.effort?.progress ?? 0;
  }

  get lastResult(): InteractionResult | null {
    return this.actions.lastResult;
  }

  get suspended(): boolean {
    return !this.removed && this.targeting.suspended;
  }

  get pinned(): string | null {
    return this.targeting.pin?.target.id ?? null;
  }

  setPose(pose: Pose): void {
    this.assertPresent();
    this.targeting.stance.setPose(pose);
  }

  setCamera(camera: Camera | null): void {
    if (camera) this.assertPresent();
    this.targeting.stance.setCamera(camera);
  }

  setPointer(pointer: Pointer | null): void {
    if (pointer) this.assertPresent();
    const { mode } = this;
    this.targeting.stance.setPointer(pointer);
    if (this.mode !== mode) this.world.hub.touch();
  }

  setMode(mode: TargetingMode): void {
    this.configure({ mode });
  }

  configure(settings: PlayerSettings): void {
    this.assertPresent();
    this.targeting.stance.configure(parseSettings(this.player, settings));
    this.world.hub.touch();
  }

  request(request: InteractionRequest): InteractionResult {
    this.assertPresent();
    return this.actions.request(parseRequest(request), false);
  }

  canReach(targetId: string): boolean {
    return !this.removed && this.actions.canReach(targetId);
  }

  press(slot: Slot, targetId?: string): InteractionResult {
    this.assertPresent();
    return this.actions.request(parseRequest({ slot, targetId }), true);
  }

  release(slot: Slot = 'primary'): void {
    const { effort } = this.actions;
    if (effort?.byButton && effort.hold.activation === 'hold' && effort.hold.slot === slot) {
      this.actions.cancel('released');
    }
  }

  cancelHold(): void {
    this.actions.cancel('cancelled');
  }

  cycle(direction: 1 | -1 = 1): boolean {
    this.assertPresent();
    return this.world.hub.batch(() => this.targeting.cycle(direction < 0 ? -1 : 1));
  }

  pin(targetId = this.focus?.targetId): () => void {
    this.assertPresent();
    const target = targetId === undefined ? undefined : this.world.targets.get(targetId);
    const pin = target && { target };
    if (pin) {
      this.change(() => {
        this.targeting.pin = pin;
      });
    }
    return () => {
      if (this.targeting.pin === pin) this.unpin();
    };
  }

  unpin(): void {
    if (!this.targeting.pin) return;
    this.change(() => {
      this.targeting.pin = null;
    });
  }

  suspend(owner = DEFAULT_OWNER): () => void {
    this.assertPresent();
    const suspension = { owner: parseId(owner, 'owner') };
    this.change(() => {
      this.targeting.suspensions = [...this.targeting.suspensions, suspension];
      this.actions.cancel('suspended');
    });
    return () => this.lift((other) => other === suspension);
  }

  resume(owner = DEFAULT_OWNER): void {
    this.lift((suspension) => suspension.owner === owner);
  }

  /** The second half of a frame, once every hand has its focus. */
  act(dtSeconds: number): void {
    this.actions.advance(dtSeconds);
    if (!this.removed) this.automatic.run();
  }

  /** Catches up with a change to a target. The caller holds the hub. */
  recheck(target: RegisteredTarget): void {
    const obstacle = this.actions.effort?.target === target && targetObstacle(this.world, target);
    if (obstacle && obstacle !== 'busy') this.actions.cancel(obstacle);
    this.targeting.recheck(target);
  }

  /** Ends the hold and the focus for good. The caller holds the hub. */
  remove(): void {
    this.removed = true;
    this.actions.cancel('player-removed');
    this.targeting.close();
  }

  private lift(matches: (suspension: { readonly owner: string }) => boolean): void {
    const { targeting } = this;
    if (this.removed || !targeting.suspensions.some(matches)) return;
    this.change(() => {
      targeting.suspensions = targeting.suspensions.filter((suspension) => !matches(suspension));
    });
  }

  /** Makes a change that bears on the focus, and lets the focus follow at once. */
  private change(apply: () => void): void {
    this.world.hub.batch(() => {
      apply();
      this.world.hub.invalidate();
      this.targeting.retarget();
    });
  }

  private assertPresent(): void {
    if (!this.removed) return;
    this.world.hub.assertLive();
    throw directorError('player-removed', `Player "${this.player}" was removed. Add the player again for a new hand.`);
  }
}
