export { signalDeclarations } from './declarations';
export { type DialogueSignalsDirectors, type DialogueSignalsOptions, dialogueSignals } from './plugin';
