export type { DialogueUIOptions, VoiceCue } from './options';
export { type DialogueUIDirectors, dialogueUI } from './plugin';
export { DIALOGUE_ID, dialogueSurfaces } from './surfaces';
