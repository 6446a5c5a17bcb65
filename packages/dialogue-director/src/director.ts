import type { DialogueDirector, DialogueOptions } from './api';

/** Creates one story state on a compiled program. */
export declare function createDialogueDirector(options: DialogueOptions): DialogueDirector;
