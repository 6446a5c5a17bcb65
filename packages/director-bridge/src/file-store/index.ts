export type { SaveStore } from '../save/contract';
export { createFileStore } from './store';
