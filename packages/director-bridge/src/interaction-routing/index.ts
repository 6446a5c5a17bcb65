export type { Destination, Handler, Resolver } from './destination';
export { interactionRouting, type Routes, type RoutingDirectors } from './routing';
