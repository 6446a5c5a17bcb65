export { type ProbabilityUIDirectors, type ProbabilityUIOptions, probabilityUI } from './plugin';
export { probabilitySurfaces, ROLL_ID } from './view';
