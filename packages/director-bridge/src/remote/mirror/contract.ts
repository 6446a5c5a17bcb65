import type { Camera, InteractionRequest, Pointer, Slot, TargetingMode } from '@directors/interaction-director';
import type { ErrorHandler, Json, Point, Result, Watchable } from '@directors/kit';
import type { Screen, ScreenPoint } from '@directors/ui-director';
import type { Cue, PlayerProfile } from '../bulletin';
import type { SharedValue } from '../host/contract';
import type { FullPose, Pose } from '../pose';
import type { CloseReason, Transport } from '../transport';

/** What `createMirror` takes. */
export interface MirrorOptions {
  /** The client's own screen. The host's presentations appear on it, beside its local ones. */
  readonly screen: Screen;
  /** Whether entries that declare `predict` take effect at once. It is on, unless the transport is `local`. */
  readonly predict?: boolean;
  /** Seconds of silence after which a prediction is rolled back. The default is 0.75. */
  readonly predictionTimeout?: number;
  /** Shows each other player's name at their position plus `offset`, on the surface `type` or else `nameplate`. */
  readonly nameplates?: { readonly offset: Point; readonly type?: string };
  /** With `false`, the hand's camera is not copied to the screen. */
  readonly shareCamera?: boolean;
  /** Receives what a listener threw, and what the screen could not show. The default logs it. */
  readonly onError?: ErrorHandler;
}

/** While `connecting` or `disconnected`, the host's last presentations stay on the screen. */
export type MirrorStatus = 'unbound' | 'connecting' | 'connected' | 'disconnected';

/** Success means only that it was sent. */
export type SendResult = Result<unknown, 'not-connected' | 'message-too-long'>;

/** The calls of a hand that a client makes. The host's own hand for this player carries them out. */
export interface RemoteHand {
  /** The target in the prompt. */
  readonly focus: { readonly targetId: string } | null;
  setPose(pose: Pose): void;
  setCamera(camera: Camera | null): void;
  setPointer(pointer: Pointer | null): void;
  setMode(mode: TargetingMode): void;
  /** A button went down: requests that slot, of the target in the prompt unless one is named. */
  press(slot: Slot, targetId?: string): SendResult;
  release(slot: Slot): void;
  request(request: InteractionRequest): SendResult;
  cancelHold(): void;
  cycle(direction?: 1 | -1): void;
  /** Opens the menu of all that can be done with the focus, at a point or else at the target. */
  openMenu(at?: ScreenPoint): void;
}

/** Another player. This object is live: `update` glides its pose after the host's, in place. */
export interface Avatar extends PlayerProfile, FullPose {}

/** Something that the player did has not gone through. */
export interface MirrorWarning {
  /** The host's reason for a refusal, or `timed-out`, `not-connected`, `message-too-long` or `too-many-cues`. */
  readonly reason: string;
  readonly message?: string;
  /** The id on the client's screen. */
  readonly presentationId?: string;
  /** Whether a prediction was undone. */
  readonly rolledBack: boolean;
}

/** The events of a mirror. */
export interface MirrorEvents {
  statusChanged: { readonly status: MirrorStatus; readonly reason: CloseReason | null };
  /** Where the host holds that this player stands, on each connection and after `host.place`. Move them there. */
  placed: FullPose;
  focusChanged: { readonly focus: RemoteHand['focus'] };
  playerJoined: PlayerProfile;
  playerChanged: PlayerProfile;
  playerLeft: { readonly player: string };
  /** `value` is absent once it has been withdrawn. */
  sharedChanged: { readonly key: string; readonly value?: Json };
  cue: Cue;
  warning: MirrorWarning;
}

/** A mirror's public state. Poses are not in it. */
export interface MirrorSnapshot {
  readonly status: MirrorStatus;
  /** Why the last connection ended. */
  readonly reason: CloseReason | null;
  readonly player: string | null;
  readonly epoch: number | null;
  /** The host's presentations, with the ids that they have on the client's screen. */
  readonly presentations: readonly {
    readonly id: string;
    readonly hostId: string;
    readonly hostRevision: number;
    readonly predicted: boolean;
  }[];
  readonly players: readonly PlayerProfile[];
  readonly shared: readonly SharedValue[];
}

/** One player's end of a hosted game. Its calls need no `this`. */
export interface Mirror extends Watchable<MirrorEvents, MirrorSnapshot> {
  readonly status: MirrorStatus;
  /** Who the host takes this client to be, once it has said. */
  readonly player: string | null;
  readonly hand: RemoteHand;
  /** The other players. It is the same array until one comes or goes. */
  readonly players: readonly Avatar[];
  /** Starts a new epoch on a transport. An earlier transport is closed first, and nothing sent on it is sent again. */
  bind(transport: Transport): void;
  /** Closes the connection, and takes the host's presentations off the screen. `left`, the default, frees the place. */
  unbind(reason?: CloseReason): void;
  /** Calls the handler that the host has for this command. */
  send(name: string, data?: Json): SendResult;
  /** A value that the host shares. */
  getShared(key: string): Json | undefined;
  /** Asks for a full snapshot. What is equal to it is not touched. */
  reconcile(): SendResult;
  /** Passes time: sends the pose, glides the avatars, and rolls back predictions that have had no answer. */
  update(dtSeconds: number): void;
  /** Unbinds, and drops every listener. */
  dispose(): void;
}
