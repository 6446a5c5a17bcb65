export { probabilityDeclarations } from './declarations';
export { type DialogueProbabilityDirectors, type DialogueProbabilityOptions, dialogueProbability } from './plugin';
