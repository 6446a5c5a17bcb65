export type {
  Avatar,
  Mirror,
  MirrorEvents,
  MirrorOptions,
  MirrorStatus,
  RemoteHand,
} from '../../remote/mirror/contract';
export { type JoinOptions, joinGame, type OnlineGame } from './join';
export type { KeyStorage } from './key';
