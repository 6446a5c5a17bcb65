export type { SaveStore } from '../save/contract';
export { createIndexedDBStore } from './store';
