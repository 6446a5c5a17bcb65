export type { FollowedDefinition } from '../stage';
export { connectThree, type ThreeRig, type ThreeStage } from './connect';
export type { ThreeCamera, ThreeObject } from './shapes';
