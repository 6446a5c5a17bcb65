export type { ErrorHandler, Json, Point, Refusal, Result, SaveData, Success, Unsubscribe } from '@directors/kit';
export type { Cue, PlayerProfile } from './bulletin';
export type {
  CommandHandler,
  Host,
  HostEvents,
  HostedGame,
  HostLoadReport,
  HostOptions,
  HostSettings,
  HostSnapshot,
  PoseAuthority,
  ProfileUpdate,
  SharedValue,
} from './host/contract';
export { createHost } from './host/host';
export { LIMITS } from './limits';
export { createMemoryLink, type LinkConditions, type MemoryLink } from './memory-link';
export type {
  Avatar,
  Mirror,
  MirrorEvents,
  MirrorOptions,
  MirrorSnapshot,
  MirrorStatus,
  MirrorWarning,
  RemoteHand,
  SendResult,
} from './mirror/contract';
export { createMirror } from './mirror/mirror';
export type { FullPose, Pose } from './pose';
export type { CloseReason, Transport, TransportListener } from './transport';
