export { mountInspector, type Panel, type PanelOptions } from './mount';
export type { Dock } from './state';
