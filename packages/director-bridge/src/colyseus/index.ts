export type { Host, HostSettings } from '../remote/host/contract';
export type { SaveStore } from '../save/contract';
export type { GameRoomOptions, RoomContext, RoomGame, RoomSettings } from './contract';
export type { Authenticate, Identity, JoinRequest } from './identity';
export { defineGameRoom } from './room';
export { type GameServer, type ListenOptions, serveGame } from './serve';
export { LIMITS } from './wire';
