import type { Point } from '@directors/kit';
import type { ActiveMode, Camera, PlayerSettings, Pointer, Pose, Slot, TargetingMode } from './definitions';
import type { InteractionDirector } from './director';
import type { InteractionRequest, InteractionResult } from './requests';
import type { Focus, Hold } from './state';

/** One player's reach into the world. Once the player is removed, reads and teardown are harmless. */
export interface Hand {
  /** The player's id. */
  readonly player: string;
  /** The Director that this hand belongs to. */
  readonly director: InteractionDirector;
  /** The camera that was set. It is one object that is written over, so copy it to keep it. */
  readonly camera: Camera | null;
  /** The mode in force. */
  readonly mode: ActiveMode;
  readonly focus: Focus | null;
  /** Where the prompt stands in the world. It is one object that is written over, so copy it to keep it. */
  readonly anchor: Required<Point> | null;
  /** From the pose to the surface of the focus, at the last targeting. */
  readonly distance: number | null;
  /** The hold or mash that is under way. */
  readonly hold: Hold | null;
  /** How far that has come, from 0 to 1. It changes no snapshot, and is meant to be read each frame. */
  readonly progress: number;
  readonly lastResult: InteractionResult | null;
  readonly suspended: boolean;
  /** The id of the pinned target. */
  readonly pinned: string | null;

  /** Copies the pose. Until there is one, the hand has no focus and its requests are refused. */
  setPose(pose: Pose): void;
  /** Copies the camera. With `null`, aim comes from the pose again. */
  setCamera(camera: Camera | null): void;
  setPointer(pointer: Pointer | null): void;
  setMode(mode: TargetingMode): void;
  /** Changes the settings that are given, and keeps the rest. */
  configure(settings: PlayerSettings): void;

  /** Validates against the world as it is now, and then executes. A hold starts, and needs no button kept down. */
  request(request: InteractionRequest): InteractionResult;
  /** Whether a usable target is in range and in sight now, whatever the aim, its options or a suspension. */
  canReach(targetId: string): boolean;
  /** A button went down: requests that slot, of the target in the prompt unless one is named. */
  press(slot: Slot, targetId?: string): InteractionResult;
  /** A button came up: ends the hold that it started. */
  release(slot: Slot): void;
  /** Ends any hold or mash, as when the window loses focus. */
  cancelHold(): void;

  /** Moves the focus to the next candidate, or with −1 to the previous one. Says whether it moved. */
  cycle(direction?: 1 | -1): boolean;
  /**
   * Keeps the focus on a target (by default the focused one) wherever the player aims, as an open menu needs.
   * The pin ends by the returned call, by another pin, or when the target is out of range, sight or options.
   */
  pin(targetId?: string): () => void;
  /** Ends the pin, whoever set it. */
  unpin(): void;
  /** Drops the focus unless it is pinned, cancels a hold and refuses requests, until every suspension is undone. */
  suspend(owner?: string): () => void;
  /** Undoes all of one owner's suspensions. */
  resume(owner?: string): void;
}
