export type { FollowedDefinition } from '../stage';
export { cameraReader } from './camera';
export { connectPhaser, type PhaserRig, type PhaserStage } from './connect';
export type { PhaserCamera, PhaserObject, PhaserPoint, PhaserScene } from './shapes';
